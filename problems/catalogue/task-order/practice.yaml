slug: task-order
difficulty: medium
topics: [Breadth-first search, Graph, Topological sort]
also_called:
  - Course Schedule
  - Course Schedule II
  - Topological Ordering
  - Kahn's Algorithm
  - Build Order
  - LeetCode 207
  - LeetCode 210
signature:
  name: orderTasks
  parameters:
    - {name: n, type: int}
    - {name: rules, type: "int[][]"}
  returns: "int[]"
generated: {count: 30, seed: 1}
traps:
  rules-read-backward:
    solutions: [wrong_answer/rules_backward.py]
    explanation: >-
      Your order is back to front. In `[a, b]`, task `a` comes first. Check which way your edges
      point and, after a depth-first search, whether the list needs reversing.
  misses-the-cycle:
    solutions: [wrong_answer/partial_order.py, wrong_answer/dfs_without_cycle_test.py]
    explanation: >-
      You return tasks even when a cycle makes the whole job impossible. Unless all `n` tasks can be
      done, the answer is an empty list.
  ready-too-soon:
    solutions: [wrong_answer/plain_bfs.py]
    explanation: >-
      You do a task as soon as one of the tasks that it waits for is done, as a plain search would.
      Count the rules that still hold it back, and queue it only when none is left.
  one-starting-task:
    solutions: [wrong_answer/one_starting_task.py]
    explanation: >-
      You start from only one of the tasks that wait for nothing, and never reach the others. Put
      all of them in the queue at the start.
  forgets-free-tasks:
    solutions: [wrong_answer/only_tasks_in_rules.py]
    explanation: >-
      You leave out the tasks that appear in no rule. All of the tasks from 0 to `n - 1` belong in
      the order.
  repeated-rule:
    solutions: [wrong_answer/repeats_counted_not_released.py]
    explanation: >-
      A rule that is listed twice holds its task back for ever: you count it twice, and release it
      once. Keep the repeats in both the counts and the lists of followers, or in neither.
  second-visit-is-a-cycle:
    solutions: [wrong_answer/second_visit_is_a_cycle.py]
    explanation: >-
      You report a cycle when two different paths lead to one task. Only a task that is still on the
      current path closes a cycle, so tell those apart from tasks that are finished.
  sorts-by-count:
    solutions: [wrong_answer/sorts_by_count.py]
    explanation: >-
      You sort the tasks by how many rules hold them back. A task that waits for one other can still
      have to come last. The counts must go down as tasks are done.
  searches-for-a-ready-task:
    solutions: [time_limit_exceeded/rescans.py, time_limit_exceeded/rescans.cpp]
    explanation: >-
      Each link in a chain of tasks costs you as much as looking through all the tasks, which takes
      quadratic time. Only the followers of the task just done can have become ready.
  walks-every-path:
    solutions: [time_limit_exceeded/every_path.py]
    explanation: >-
      Your time rises with the number of paths through the rules, as it does when finished tasks are
      searched again, and there can be exponentially many. Return at once from a finished task.
drawing: {name: graph, nodes: n, directed: true}
hints:
  - Which tasks could be the very first? What does it mean if there is no such task?
  - >-
    Do one of those tasks, and cross out its rules. What is left is the same problem, with one task
    fewer.
  - >-
    You need not search for the next task. Keep, for each task, the number of rules that still hold
    it back. Whose numbers change when a task is done?
  - >-
    Queue every task whose number is 0. When one leaves the queue, lower the numbers of its
    followers, and queue those that reach 0. If fewer than `n` tasks come out, there is a cycle.
editorial:
  insight: |
    **A task that waits for nothing is always safe to do now.** Doing it breaks no rule, and can
    only make other tasks ready. So there is no wrong choice to undo: keep doing ready tasks.

    If tasks are left and none is ready, each of them waits for another that is left. Follow those
    waits, and you must come round to a task that you have seen. That is a cycle, and no order can
    keep all of its rules.
  pattern: |
    **Topological sort.** Look for *prerequisites*, *dependencies* or *must come before*. Draw an
    arrow for each rule. An order exists exactly when the arrows form no cycle, so the same code
    also tests a directed graph for cycles.
  walkthrough:
    title: The queue, task by task
    input: n = 6, rules = [[4, 0], [4, 2], [5, 2], [0, 1], [2, 3], [3, 1]]
    answer: [4, 5, 0, 2, 3, 1]
    text: |
      Tasks 1 and 2 each wait for two others, tasks 0 and 3 for one, and tasks 4 and 5 for none.

      | Done | Counts that fall | Queue afterwards |
      | :-- | :-- | :-- |
      | | | 4, 5 |
      | 4 | Task 0 to **0**, task 2 to 1 | 5, 0 |
      | 5 | Task 2 to **0** | 0, 2 |
      | 0 | Task 1 to 1 | 2 |
      | 2 | Task 3 to **0** | 3 |
      | 3 | Task 1 to **0** | 1 |
      | 1 | | |

      Task 1 is first *reached* from task 0, but it is not *ready* until task 3 is done. A plain
      search queues a node on the first arrow into it. This one queues it on the last.
  approaches:
    - title: Depth-first search
      idea: |
        To do a task, first do all that it needs. That is a recursion, and writing each task down as
        its call **ends** puts it after everything that it waits for.

        A task has three states, not two. Meeting one that is *done* is harmless: two paths lead to
        it. Meeting one that is *open*, whose call has not ended, means that it waits for itself.

        The recursion can be 100,000 deep. This judge allows that, but Python by default stops at
        1,000 calls.
      steps:
        - List, for each task, the tasks that it needs.
        - >-
          To finish a task: if it is done, succeed. If it is open, fail, for that is a cycle.
        - >-
          Otherwise mark it open, finish each task that it needs, mark it done, and add it to the
          order.
        - Finish every task from 0 to $n - 1$. If any fails, return an empty list.
      time: $O(n + m)$ for $m$ rules. Each task is opened once, and each rule is followed once.
      space: $O(n + m)$, for the lists and the call stack.
      solutions: [accepted/dfs.py, accepted/dfs.java, accepted/dfs.cpp, accepted/dfs.js]
    - title: A queue of ready tasks
      idea: |
        Looking through all the tasks for a ready one, $n$ times over, takes $O(n \cdot (n + m))$.
        But a task can only become ready at the moment when one that it waits for is done. So keep a
        count for each task, and lower it at that moment. This is Kahn's algorithm.

        **Why the order is right.** A task joins the queue only when its count is 0, so every task
        that it waits for is in the order already.

        **Repeated rules need no care.** A rule that is listed twice adds 2 to the count and appears
        twice among the followers, so it is also taken off twice.
      steps:
        - For each rule `[a, b]`, add `b` to the followers of `a`, and add 1 to the count of `b`.
        - Queue **every** task whose count is 0.
        - >-
          Move the task at the front to the order. Lower the count of each follower, and queue it if
          that reaches 0.
        - >-
          When the queue is empty, return the order if it holds all $n$ tasks, and an empty list if
          not.
      time: >-
        $O(n + m)$ for $m$ rules. Each task is queued at most once, and each rule lowers one count.
      space: $O(n + m)$, for the followers, the counts and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Fix the direction first.** "Does `[a, b]` mean that `a` comes first, or that `a` needs `b`?"
      Both conventions are common.
    - >-
      **Ask about the rest.** "Is any order fine? Can a rule be repeated? What do I return for a
      cycle?"
    - >-
      **Name the method.** "This is a topological sort. I keep each in-degree, and queue a task when
      its in-degree reaches zero."
    - >-
      **Say how you find a cycle.** "Tasks on a cycle never reach zero, so the order comes out
      short. I need no visited set."
    - >-
      **Finish with the cost and a test.** "Time and space are $O(n + m)$." Then trace a diamond,
      and a cycle behind a ready task.
  traps:
    - title: Queueing a task when it is first reached
      input: n = 3, rules = [[0, 2], [0, 1], [1, 2]]
      answer: [0, 1, 2]
      text: >-
        A plain search reaches task 2 straight from task 0, and gives `[0, 2, 1]`. Task 2 also waits
        for task 1.
    - title: Returning what could be done
      input: n = 3, rules = [[0, 1], [1, 2], [2, 1]]
      answer: []
      text: >-
        The queue starts well, and runs dry after task 0. Without a test of the length, the answer
        is `[0]`.
    - title: Taking a diamond for a cycle
      input: n = 4, rules = [[3, 1], [3, 2], [1, 0], [2, 0]]
      answer: [3, 1, 2, 0]
      text: >-
        A depth-first search from task 0 meets task 3 twice. With only one kind of mark, the second
        meeting looks like a cycle.
    - title: Counting a repeated rule but storing it once
      input: n = 2, rules = [[1, 0], [1, 0]]
      answer: [1, 0]
      text: >-
        If followers are kept in a set, the count of task 0 goes up to 2 and only comes down to 1.
    - title: Learning of the tasks from the rules
      input: n = 3, rules = [[2, 0]]
      answer: [1, 2, 0]
      text: Task 1 is in no rule. A dictionary that is filled from the rules never hears of it.
  edge_cases:
    - title: No rules
      input: n = 3, rules = []
      answer: [0, 1, 2]
      text: Every task is ready at once, and all six orders are right.
    - title: Nothing is ready
      input: n = 2, rules = [[0, 1], [1, 0]]
      answer: []
      text: The queue is empty from the start.
    - title: A cycle that nothing leads to
      input: n = 5, rules = [[0, 1], [2, 3], [3, 4], [4, 2]]
      answer: []
      text: >-
        A search from the ready tasks never sees the cycle. Only the length of the order gives it
        away.
  follow_ups:
    - title: The smallest order
      text: >-
        For the order that comes first in a dictionary, keep the ready tasks in a min-heap. The time
        becomes $O(n \log n + m)$.
    - title: Is the order unique?
      text: It is exactly when all tasks come out, and the queue never holds two at once.
    - title: Many workers
      problem: tree-levels
      text: >-
        If any number of tasks can be done in a day, empty the queue one level at a time. The number
        of levels is the number of days.
  practise_next:
    - title: A queue that starts with many
      problem: spreading-fire
      text: There, too, all the starting points go in before the first comes out.
    - title: A graph that is not given
      problem: combination-lock
      text: The nodes are the states of a lock, and you work out the edges as you go.
