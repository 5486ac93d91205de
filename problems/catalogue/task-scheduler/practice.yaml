slug: task-scheduler
difficulty: medium
topics: [Heap, Greedy, Queue, Array]
link: {title: LeetCode 621, url: "https://leetcode.com/problems/task-scheduler/"}
also_called: [Least Interval, CPU Task Scheduling with Cooldown]
signature:
  name: leastInterval
  parameters:
    - {name: tasks, type: "char[]"}
    - {name: n, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  fewer-minutes-than-tasks:
    solutions: [wrong_answer/gaps_only.py]
    explanation: >-
      When the other tasks more than fill the gaps, your answer is less than the number of tasks.
      Every task takes a minute, so the answer is at least that number.
  ignores-ties:
    solutions: [wrong_answer/ignores_ties.py]
    explanation: >-
      You allow for only one most frequent kind. If several are tied, each of them has a task left
      after the last gap, and adds a minute.
  waits-at-the-end:
    solutions: [wrong_answer/full_last_round.py]
    explanation: >-
      You count idle minutes after the last task. The last round need not be filled up: stop the
      clock as soon as no task is left.
  wait-too-short:
    solutions: [wrong_answer/short_wait.py]
    explanation: >-
      You let a kind go again one minute too soon. There must be `n` minutes between the two tasks,
      so after one in minute `t`, the next may be in minute `t + n + 1`.
  rarest-first:
    solutions: [wrong_answer/rarest_first.py]
    explanation: >-
      You do the rarest kinds first, which leaves nothing to fill the gaps of the frequent ones.
      Choose the kind with the most tasks left. Python's `heapq` and Java's `PriorityQueue` give the
      smallest item unless you reverse the order.
hints:
  - Only the number of tasks of each kind matters. Which kind is the most likely to cause idling?
  - >-
    In each minute, of the kinds that are ready, do the one with the most tasks left. Which
    structure finds it? Where can the others wait while they cool?
  - >-
    You can also do without a clock. Lay out the most frequent kind with gaps of `n`, and put the
    rest into the gaps. What if kinds are tied, or if the gaps overflow?
editorial:
  insight: |
    **The most frequent kind sets the pace.** Its tasks need the most gaps, so it should go whenever
    it may, with other kinds filling in. Either its gaps decide the length of the plan, or there is
    so much other work that the machine never idles.
  pattern: |
    **Greedy by what is left, with a heap.** When equal items must be kept apart, always place the
    kind with the most copies left, and hold it in a queue until it may go again.
  walkthrough:
    title: Rounds of three minutes
    input: tasks = ["Q","P","P","R","Q","P"], n = 2
    answer: "7"
    text: |
      P occurs three times, and each P starts a round of $n + 1 = 3$ minutes.

      | Round | First minute | Second | Third |
      | :-- | :-- | :-- | :-- |
      | 1 | P | Q | R |
      | 2 | P | Q | Idle |
      | 3 | P | | |

      That is two full rounds, and one minute for the only kind that occurs three times:
      $2 \cdot 3 + 1 = 7$.
  approaches:
    - title: Look through the kinds at each step
      idea: With only 26 kinds, this passes. It skips idle minutes in one jump.
      steps:
        - For each kind, keep the number of tasks left and the time at which it is ready.
        - If none is ready, move the clock on until one is.
        - Do the ready kind with the most tasks left, and repeat.
      time: $O(tk)$, for $t$ tasks of $k$ kinds.
      space: $O(k)$
      solutions: [accepted/brute_force.py]
    - title: A heap and a cooling queue
      idea: >-
        This makes the same choices without the search. All kinds wait equally long, so they become
        ready in the order in which they were used, and a plain queue will do.
      steps:
        - Put the counts in a heap that gives the largest first.
        - In each minute, take the largest. If tasks of that kind remain, queue it with its time.
        - If the heap is empty, jump to the time of the queue's front.
        - When that time has come, move the front back to the heap.
      time: $O(t \log k)$
      space: $O(k)$
      solutions: [accepted/heap.py, accepted/heap.java, accepted/heap.cpp, accepted/heap.js]
    - title: Count the rounds
      idea: |
        Let the largest count be $m$, shared by $c$ kinds. The last of those to start does so after
        at least $c - 1$ minutes. So no plan is shorter than $(m - 1)(n + 1) + c$, or than $t$.

        The larger of the two can be reached. Put those $c$ kinds at the start of each of $m$
        rounds. Deal the other tasks out over the first $m - 1$ rounds in turn, the most frequent
        kind first. Then pad any of these that is shorter than $n + 1$ with idle minutes. Their
        lengths differ by at most one, so if any is padded, none is longer than $n + 1$.
      steps:
        - Count the tasks of each kind, and find $m$ and $c$.
        - Return $(m - 1)(n + 1) + c$, or the number of tasks if that is larger.
      time: $O(t)$
      space: $O(k)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May I reorder the tasks? Do you want the plan, or only its length?" The heap
      gives a plan, and the formula only the length.
    - >-
      **Draw the rounds.** A row for each task of the most frequent kind makes the formula plain.
    - >-
      **Argue both ways.** Show that no plan is shorter, and then build one of that length.
  traps:
    - title: The gaps overflow
      input: tasks = ["X","X","Y","Z","W"], n = 1
      answer: "5"
      text: The rounds give $1 \cdot 2 + 1 = 3$, but there are five tasks to do.
    - title: A tie for the most frequent
      input: tasks = ["K","K","M","M"], n = 4
      answer: "7"
      text: Both kinds have a task in the last round, so it takes two minutes.
  follow_ups:
    - title: The order is fixed
      text: >-
        No choice is left. Keep the time at which each kind is ready, and move the clock on to it
        when you must.
  practise_next:
    - title: Two heaps at once
      problem: running-median
      text: One gives its largest item, and the other its smallest.
