slug: copy-random-list
difficulty: medium
topics: [Linked list, Hash table]
link: {title: LeetCode 138, url: "https://leetcode.com/problems/copy-list-with-random-pointer/"}
also_called: [Copy Linked List with Random Pointer, Clone a Linked List, Deep Copy of a List]
signature:
  name: copyRandomList
  parameters:
    - {name: head, type: RandomListNode}
  returns: RandomListNode
generated: {count: 20, seed: 1}
timer_minutes: 25
drawing: list
traps:
  links-to-originals:
    solutions: [wrong_answer/links_to_originals.py]
    explanation: >-
      Your copy's links lead back into the original list. A copy's `random` must be the copy of the
      node to which the original links, not that node itself.
  copies-a-node-twice:
    solutions: [wrong_answer/new_node_for_each_link.py]
    explanation: >-
      Your random links lead to new nodes that are not in your list. Each original has just one
      copy, and every link to it must lead to that one. Remember the copies in a map.
  finds-it-by-value:
    solutions: [wrong_answer/keyed_by_value.py]
    explanation: >-
      Your random links reach a node with the right value, but not always the right node. Values may
      repeat, so key your map by the node itself.
  loses-forward-links:
    solutions: [wrong_answer/one_pass.py]
    explanation: >-
      You lose each random link that leads further down the list, whose node has no copy yet when
      you look for it. Make all the copies before you set the links.
  spoils-the-original:
    solutions: [wrong_answer/never_unweaves.py]
    explanation: >-
      You leave the original list changed. If you weave the copies into it, restore the `next` of
      every original as you take them out, the last one included.
  crashes-on-a-missing-link:
    solutions: [run_time_error/looks_up_none.py]
    explanation: >-
      You crash when a node has no random link. There is then nothing to look up or to follow, and
      the copy has no random link either.
hints:
  - Copying values and `next` links is easy. Why can you not set `random` in the same walk?
  - >-
    Suppose that every copy exists. You hold an original, and want its copy. What would tell you at
    once?
  - >-
    Walk the list twice. First fill a map from each original node to a new one. Then set both links
    of each copy by looking up those of its original.
editorial:
  insight: >-
    **Make all the nodes first, and the links afterwards.** With a map from each original to its
    copy, any link is copied by one look-up, wherever it leads.
  pattern: >-
    **A map from old to new.** Use it to copy any structure in which several links can lead to one
    node.
  walkthrough:
    title: The second walk
    input: head = [[5,2],[8,null],[2,0],[6,3]]
    answer: [[5,2],[8,null],[2,0],[6,3]]
    text: |
      Write 5′ for the copy of the node that holds 5. The first walk makes 5′, 8′, 2′ and 6′.

      | Original | Its `next` and `random` | Its copy's |
      | :-- | :-- | :-- |
      | 5 | 8 and 2 | 8′ and 2′ |
      | 8 | 2 and none | 2′ and none |
      | 2 | 6 and 5 | 6′ and 5′ |
      | 6 | None and 6 | None and 6′ |
  approaches:
    - title: Walk both lists for each link
      idea: A copy is as far from its head as its original is. With 1,000 nodes this passes.
      steps:
        - Copy the values and the `next` links.
        - For each random link, walk both lists from their heads, until you reach its node.
        - Link the copy to the node that you have reached in the new list.
      time: $O(n^2)$ for $n$ nodes.
      space: $O(1)$, besides the copy.
      solutions: [accepted/brute_force.py]
    - title: A map from original to copy
      idea: The key is the node itself, since values may repeat. No node maps to no node.
      steps:
        - Walk the list, and store a new node under each original.
        - Walk it again, and look up each copy's `next` and `random`.
        - Return the copy of the head.
      time: $O(n)$.
      space: $O(n)$ for the map.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can values repeat? May I change the list for a while, if I put it back?"
    - >-
      **Name the difficulty.** "A link may lead to a node that I have not copied yet."
    - >-
      **Expect to be asked for constant space.** Give the map first, and then the follow-up below.
  traps:
    - title: Keying the map by value
      input: head = [[4,0],[4,null]]
      answer: [[4,0],[4,null]]
      text: The second copy replaces the first in the map, so the link leads to position 1.
    - title: Linking in the first walk
      input: head = [[6,1],[7,0]]
      answer: [[6,1],[7,0]]
      text: When you copy the 6, the 7 is not yet in the map.
  edge_cases:
    - title: No nodes
      text: Looking up the missing head gives no node, which is the answer.
  follow_ups:
    - title: Linear time with no map
      text: >-
        Put each copy straight after its original, so that `node.next` is the look-up. In a second
        walk, set each `node.next.random` to `node.random.next`, if there is a link. In a third,
        part the two lists, and restore every original's `next`.
  practise_next:
    - title: Copy a graph
      problem: clone-graph
      text: The same map, but the nodes must be found by a search.
