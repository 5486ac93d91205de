slug: tree-levels
difficulty: easy
topics: [Breadth-first search, Tree]
also_called: [Binary Tree Level Order Traversal, LeetCode 102]
signature:
  name: treeLevels
  parameters:
    - {name: root, type: TreeNode}
  returns: List<List<int>>
generated: {count: 36, seed: 1}
traps:
  level-size-changes:
    solutions: [wrong_answer/rereads_the_length.py]
    explanation: >-
      Your levels end in the wrong places, as they do when the loop asks for the queue's length at
      every step. Children join while you work, so read the length once, before the level starts.
  stack-for-queue:
    solutions: [wrong_answer/takes_from_the_back.py]
    explanation: >-
      You take the newest node first, so children get ahead of their parent's level. Add at the back
      and take from the front.
  right-to-left:
    solutions: [wrong_answer/right_child_first.py]
    explanation: >-
      Your levels hold the right values, but from right to left. Visit each left child before its
      right one.
  empty-last-level:
    solutions: [wrong_answer/queues_missing_children.py]
    explanation: >-
      Your answer ends with an empty level. That happens when missing children join the queue, and
      the last round holds nothing else. Queue only real nodes.
  one-child-only:
    solutions: [wrong_answer/left_or_else_right.py]
    explanation: >-
      You lose the right child of a node that has both. The two children need two separate tests,
      not an if and an else.
  zero-is-missing:
    solutions: [wrong_answer/skips_zeros.py, wrong_answer/stops_at_zeros.py]
    explanation: >-
      You treat the value 0 as no node. Test whether the node exists, not whether its value is true.
  visited-by-value:
    solutions: [wrong_answer/marks_values.py]
    explanation: >-
      You skip a node whose value you have seen before, but values may repeat. A tree has one way to
      each node, so it needs no visited set at all.
  assumes-full-levels:
    solutions: [wrong_answer/doubles_each_level.py]
    explanation: >-
      You cut the nodes into levels of 1, 2, 4 and so on. That fits only a tree with no gaps: count
      how many nodes each level really has.
timer_minutes: 15
drawing: tree
hints:
  - >-
    Suppose that you already have the nodes of one level, from left to right. How would you get the
    nodes of the next?
  - >-
    Keep the nodes that are waiting in a queue. Take one from the front, and add its children at the
    back. In what order do the nodes come out?
  - >-
    They come out level by level, but you must still find where each level ends. Just as a level
    begins, the queue holds that level and nothing else.
  - >-
    Read the queue's length once. Take exactly that many nodes into a new list, queueing the
    children that exist. Repeat until the queue is empty, and start with an empty queue if there is
    no root.
editorial:
  insight: |
    **The children of one level, taken in order, are the next level.** So the tree can be read from
    the top down without ever asking how deep a node is.

    A queue does the bookkeeping. Children join at the back, behind every node of their parent's
    level, so a level is finished before the next begins.
  pattern: >-
    **Breadth-first search, one level at a time.** Reach for it when a question speaks of levels,
    rows or generations, or of the *nearest* node of some kind. This is its simplest form: a tree
    has only one way to each node, so there is nothing to mark as visited.
  walkthrough:
    title: The queue, level by level
    input: "[8,3,10,1,6,null,14,null,null,4,7,13]"
    answer: "[[8],[3,10],[1,6,14],[4,7,13]]"
    text: |
      Each round counts the queue, and takes just that many nodes.

      | Round | Queue at the start | Count | Children that join |
      | :-- | :-- | :-- | :-- |
      | 1 | 8 | 1 | 3, 10 |
      | 2 | 3, 10 | 2 | 1, 6, 14 |
      | 3 | 1, 6, 14 | 3 | 4, 7, 13 |
      | 4 | 4, 7, 13 | 3 | None |

      The second column is the answer. Halfway through round 2 the queue holds 10, 1 and 6, from two
      different levels. Only the count, taken at the start, says that the round ends after 10.
  approaches:
    - title: Depth-first search, carrying the depth
      idea: |
        You need not visit the nodes level by level, so long as each value ends up in the right
        list. Walk the tree recursively, and tell each call how deep it is. Going left before right
        meets the nodes of every level in their proper order.

        It is short, but no level is complete until the walk ends, and a chain of 2,000 nodes means
        2,000 nested calls. Ladder allows that; Python elsewhere stops at about 1,000 unless you
        raise its limit.
      steps:
        - Start at the root, with depth 0. If a node is missing, return.
        - If there is no list for this depth yet, add one.
        - Append the node's value to the list for its depth.
        - Visit the left child and then the right, each one level deeper.
      time: "$O(n)$ for $n$ nodes: one call for each, and one for each missing child."
      space: $O(h)$ for the calls, in a tree of $h$ levels, besides the answer.
      solutions: [accepted/dfs.py, accepted/dfs.java, accepted/dfs.cpp, accepted/dfs.js]
    - title: Breadth-first search
      idea: |
        Whenever the outer loop starts a round, **the queue holds exactly one level, from left to
        right**. That is true of the root alone. If it is true of one round, that round takes all of
        those nodes and leaves just their children, in order, so it is true of the next.

        Levels are finished from the top down, so you could stop at any one of them. The rest of the
        track rests on that.
      steps:
        - Put the root in a queue, if there is one.
        - Read the queue's length. That is the size of this level.
        - >-
          That many times, take the node at the front, note its value, and queue its left and then
          its right child where they exist.
        - Add the values to the answer as one list. Go back to step 2 unless the queue is empty.
      time: $O(n)$. Each node joins the queue once and leaves once.
      space: $O(w)$ for the queue, where the widest level has $w$ nodes, besides the answer.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - '**Ask about the empty tree.** "Can the root be missing? Then I return an empty list."'
    - >-
      **Say what stays true.** "At the top of my loop the queue holds exactly one level, so its
      length tells me where that level ends."
    - >-
      **Use a real queue.** Taking the first item of a Python list moves all the others. Use
      `deque`, or walk an index along the list.
    - >-
      **Compare the two searches.** "Both take $O(n)$ time. The queue grows with the width of the
      tree, and recursion with its height."
  traps:
    - title: Asking for the length again and again
      input: "[1,2,3,4,5]"
      answer: "[[1],[2,3],[4,5]]"
      text: >-
        `for (i = 0; i < queue.size(); i++)` measures a queue that is changing. Once the root's
        children have joined, the length is 2, so node 2 is taken into the root's level.
    - title: Queueing missing children
      input: "[1,2]"
      answer: "[[1],[2]]"
      text: >-
        If gaps join the queue and are skipped on the way out, the last round holds only gaps, and
        the answer gains an empty list: `[[1],[2],[]]`.
    - title: Expecting each level to double
      input: "[1,2,null,3,4]"
      answer: "[[1],[2],[3,4]]"
      text: >-
        Cutting the nodes into groups of 1, 2 and 4 gives `[[1],[2,3],[4]]`. Any gap moves every
        later cut.
    - title: Judging a node by its value
      input: "[1,0,1]"
      answer: "[[1],[0,1]]"
      text: >-
        A test such as `if node.val` loses the 0, and a visited set of values loses the second 1.
        Ask only whether the node exists.
  edge_cases:
    - title: No nodes
      text: >-
        The answer for the tree `[]` is `[]`, not `[[]]`. Code that queues a missing root crashes
        when it reads the value.
    - title: One node
      input: "[7]"
      answer: "[[7]]"
      text: One level, and no empty one after it.
    - title: A chain
      input: "[1,null,2,3]"
      answer: "[[1],[2],[3]]"
      text: >-
        As many levels as nodes. Do not keep places for the missing ones: they double at every
        level.
  follow_ups:
    - title: The view from the right
      text: >-
        Keep only the last value of each level. Sums, averages and largest values by level are the
        same loop too.
    - title: The nearest leaf
      text: >-
        Return the level's number as soon as a node with no children leaves the queue. Unlike the
        recursive walk, this never looks at anything deeper.
  practise_next:
    - title: The same queue on a grid
      problem: flood-fill
      text: Cells can be reached in more than one way, so now you must remember where you have been.
    - title: Levels as distances
      problem: maze-shortest-path
      text: Count the rounds, and you have the length of a shortest path.
