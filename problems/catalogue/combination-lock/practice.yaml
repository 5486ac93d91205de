slug: combination-lock
difficulty: medium
topics: [Breadth-first search, String, Hash table]
also_called: [Open the Lock, LeetCode 752]
signature:
  name: fewestClicks
  parameters:
    - {name: start, type: string}
    - {name: target, type: string}
    - {name: jammed, type: "string[]"}
  returns: int
generated: {count: 32, seed: 1}
traps:
  no-wrap-round:
    solutions: [wrong_answer/no_wrap.py, wrong_answer/no_wrap_downward.py]
    explanation: >-
      Your wheels do not go all the way round. One click up from 9 is 0, and one click down from 0
      is 9. For down, add 9 before you take the remainder: in most languages `-1 % 10` is -1.
  one-direction:
    solutions: [wrong_answer/only_up.py]
    explanation: >-
      You only turn the wheels up. A click can go either way, so each wheel gives two neighbours.
  wheels-carry:
    solutions: [wrong_answer/carries.py]
    explanation: >-
      Passing between 9 and 0 moves the next wheel too, as when 1 is added to a number. The wheels
      are independent: change one digit, and leave the others.
  jammed-start:
    solutions: [wrong_answer/start_not_tested.py]
    explanation: >-
      You turn a lock that is jammed from the start. Testing each new code is not enough, as the
      start is never a new code. Test it before the search.
  jammed-target:
    solutions: [wrong_answer/target_before_jam.py]
    explanation: >-
      You open the lock on a target that is jammed. Test a code for a jam before you compare it with
      the target.
  already-open:
    solutions: [wrong_answer/only_tests_new_codes.py]
    explanation: >-
      You miss that the lock may be open before any click. If you only compare new codes with the
      target, compare the start too.
  ignores-jams-on-the-way:
    solutions: [wrong_answer/adds_up_the_wheels.py]
    explanation: >-
      You count each wheel's shorter way round, as if nothing were jammed in between. Jams can force
      a detour or cut off the target, so search through the codes.
  leaves-right-wheels-alone:
    solutions: [wrong_answer/skips_right_wheels.py]
    explanation: >-
      You never turn a wheel that already shows its target digit. To get round a jam, a wheel may
      have to turn away and come back.
  depth-first:
    solutions: [wrong_answer/depth_first.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every code that is one click away before any that is two away: use a queue.
  slow-look-ups:
    solutions: [time_limit_exceeded/seen_in_a_list.py, time_limit_exceeded/seen_in_a_list.cpp]
    explanation: >-
      Testing whether you have seen a code takes you longer the more codes there are, as it does in
      a list. Keep the seen and the jammed codes in sets, or in an array with a place for each code.
  marks-too-late:
    solutions: [rejected/marks_on_leaving.py]
    explanation: >-
      You queue a code once for every shortest route to it, and there can be billions of those. Mark
      a code when it joins the queue, not when it leaves.
drawing: {name: lock, start: start, goal: target}
hints:
  - >-
    Without jams, each wheel could take its shorter way round. With them, the wheels depend on each
    other. What do you need to know about the lock to decide what can happen next?
  - >-
    There are at most 100,000 codes. Think of each as a place, and of each click as a road. How many
    roads leave a code, and what does each cost?
  - >-
    Search breadth first from `start`. A wheel that shows `d` can turn to `(d + 1) % 10` and to
    `(d + 9) % 10`. Treat a jammed code like one that you have seen already.
  - >-
    Keep the seen codes in a set, and add each as it joins the queue. Then test your code on a
    jammed start, a jammed target, and a start that is the target.
editorial:
  insight: |
    **The whole code is one node of a graph.** Nothing in the input looks like a graph, but the lock
    is always in one of at most $10^5$ states, and a click leads from one state to another. With $w$
    wheels, each code has $2w$ neighbours.

    A jammed code is a wall, and the question is the shortest way through a maze. There is no need
    to build that maze: work out a code's neighbours when you get there.
  pattern: |
    **Breadth-first search over states.** When a puzzle asks for the *fewest moves*, write down what
    a state is, how many there are, and what one move does. If the states fit in memory and every
    move costs the same, search them breadth first.
  walkthrough:
    title: The search, click by click
    input: start = "00", target = "02", jammed = ["01", "10"]
    answer: 4
    text: |
      The target is two clicks away, but the code between is jammed.

      | Clicks | New codes |
      | :-- | :-- |
      | 0 | **00** |
      | 1 | **90**, 09 |
      | 2 | 80, **91**, 99, 19, 08 |
      | 3 | 70, 81, 89, **92**, 98, 29, 18, 07 |
      | 4 | **02**, and others |

      The best route begins by turning a wheel that was right, and in the direction that wraps
      round. No rule of thumb would choose that click. The search does not choose: it makes them
      all.
  approaches:
    - title: Breadth-first search
      idea: |
        A queue hands out the codes in order of their distance from the start, so the first count
        that a code gets is its best.

        **Mark a code as it joins the queue.** Many routes of equal length lead to one code, since
        the wheels can be turned in any order. If it is only marked on leaving, it is queued once
        for each of them.

        **Use sets.** The search asks "seen or jammed?" up to a million times. In a list, each such
        question reads thousands of codes.
      steps:
        - Put the jammed codes in a set. If `start` is among them, return `-1`.
        - Queue `start`, with the count 0.
        - Take the code at the front. If it is `target`, return its count.
        - >-
          Turn each wheel one place up, and one place down. If the result is not jammed and has no
          count, give it this code's count plus one, and queue it.
        - Go back to step 3. If the queue is empty, return `-1`.
      time: >-
        $O(10^w \cdot w^2)$ for $w$ wheels. Each code has $2w$ neighbours, and making one copies $w$
        digits.
      space: $O(10^w \cdot w)$, for the codes that have been seen.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
    - title: Search from both ends
      idea: |
        Every click can be undone, so a search can as well start from the target. Run both, a whole
        level at a time, until their newest levels share a code. Each then only goes about half of
        the way.

        Always grow the smaller side. If the target is fenced in, its side runs out at once, where a
        single search would first visit every other code.

        The two newest levels cannot slip past each other: each round adds one click to one side,
        and they are compared after every round.
      steps:
        - >-
          If `start` or `target` is jammed, return `-1`. Otherwise each is the first level of its
          side.
        - If the two levels share a code, return the number of rounds so far.
        - >-
          Close the codes of the smaller level, and replace it by their neighbours that are neither
          closed nor jammed.
        - Go back to step 2. If a level is empty, return `-1`.
      time: $O(10^w \cdot w^2)$ at worst, as before, but often far fewer codes are visited.
      space: $O(10^w \cdot w)$, for the closed codes.
      solutions:
        - accepted/both_ends.py
        - accepted/both_ends.java
        - accepted/both_ends.cpp
        - accepted/both_ends.js
  interview:
    - >-
      **Ask about the ends.** "Can the start be jammed? The target? Can they be the same?"
    - >-
      **Name the graph.** "A node is a whole code, and an edge is one click. All edges cost the
      same, so I use breadth-first search."
    - >-
      **Count the states before you code.** "At most 100,000 codes with ten neighbours each, so
      visiting all of them is cheap."
    - >-
      **Write the neighbours first, and try them on `"09"`.** The wrap from 0 to 9 is where most
      mistakes are.
    - >-
      **Offer the search from both ends as a follow-up.** It needs a known goal, and moves that can
      be run backward.
  traps:
    - title: A wheel that stops at 0
      input: start = "1", target = "9", jammed = []
      answer: 2
      text: >-
        Down through 0 takes two clicks. Code that cannot go below 0 takes eight. In Java, C++ and
        JavaScript, `(0 - 1) % 10` is -1, so add 9 instead.
    - title: Treating the code as a number
      input: start = "09", target = "10", jammed = []
      answer: 2
      text: >-
        Adding 1 to 9 carries, and seems to open the lock in one click. On the lock, both wheels
        must turn.
    - title: A jammed start
      input: start = "0", target = "1", jammed = ["0"]
      answer: -1
      text: >-
        The start enters the queue without passing the test that every other code does. Without a
        test of its own, the answer comes out as 1.
    - title: Leaving a right wheel alone
      input: start = "00", target = "02", jammed = ["01"]
      answer: 4
      text: >-
        Turning only the second wheel means going the long way round, in 8 clicks. Stepping aside
        with the first costs just two more than the direct route.
  edge_cases:
    - title: Already open
      input: start = "42", target = "42", jammed = []
      answer: 0
      text: If you only compare new codes with the target, you never see it.
    - title: A jammed target
      input: start = "0", target = "1", jammed = ["1"]
      answer: -1
      text: The lock sticks as it gets there, and does not open.
    - title: A fenced-in target
      input: start = "00", target = "55", jammed = ["65", "45", "56", "54"]
      answer: -1
      text: The search visits all 95 other free codes before it gives up.
    - title: The farthest code
      input: start = "0000", target = "5555", jammed = []
      answer: 20
      text: With no jams, no code is more than five clicks a wheel away.
  follow_ups:
    - title: Return the clicks
      problem: message-route
      text: Remember the code from which each code was first reached, and walk back from the target.
    - title: A guided search
      text: >-
        The clicks needed with no jams are never more than the real number. That makes them a sound
        estimate for A*, which tries the most promising codes first.
    - title: Stiff wheels
      problem: fewest-walls
      text: >-
        If clicks differ in cost, a plain queue no longer hands out codes in order of cost. You need
        a heap or, for costs of 0 and 1, a double-ended queue.
  practise_next:
    - title: Words for codes
      problem: word-ladder
      text: >-
        The list now says which states are allowed, and finding the neighbours quickly is the hard
        part.
    - title: A state with two parts
      problem: keys-and-doors
      text: Where you are, and what you carry.
