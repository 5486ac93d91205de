slug: keys-and-doors
difficulty: hard
topics: [Breadth-first search, Matrix, Bit manipulation]
also_called: [Shortest Path to Get All Keys, Maze with Keys and Doors, LeetCode 864]
signature:
  name: fewestSteps
  parameters:
    - {name: grid, type: "string[]"}
  returns: int
generated: {count: 30, seed: 1}
traps:
  visits-a-cell-once:
    solutions: [wrong_answer/marks_cells.py]
    explanation: >-
      You never enter a cell twice, but after fetching a key you often have to walk back. Mark the
      cell together with the keys in hand.
  counts-the-keys:
    solutions: [wrong_answer/marks_number_of_keys.py]
    explanation: >-
      You treat two visits to a cell as the same if they hold equally many keys. Holding `a` is not
      the same as holding `b`: mark which keys, not how many.
  keys-shared-between-routes:
    solutions: [wrong_answer/one_key_ring.py, wrong_answer/changes_keys_in_the_loop.py]
    explanation: >-
      A key that one route picks up opens doors for another, which never fetched it. Give each
      neighbour its own copy of the keys, and do not change the ones that you took from the queue.
  doors-not-checked:
    solutions: [wrong_answer/any_key_opens.py, wrong_answer/doors_are_open.py]
    explanation: >-
      You pass a door without its own key. Test the one bit that belongs to the door's letter.
  key-picked-up-twice:
    solutions: [wrong_answer/toggles_the_bit.py, wrong_answer/adds_the_bit.py]
    explanation: >-
      Stepping on a key that you already hold changes your keys: `^` drops it, and `+` carries into
      the next letter. Set the bit with `|`.
  key-is-used-up:
    solutions: [wrong_answer/spends_the_key.py]
    explanation: >-
      You give up a key when it opens a door. A key is kept for good, and opens every door of its
      letter.
  collects-every-key:
    solutions: [wrong_answer/needs_every_key.py]
    explanation: >-
      You only leave once you hold all the keys. The exit is the only goal, and a key that does not
      help can stay where it is.
  depth-first:
    solutions: [wrong_answer/depth_first.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every state that is one step away before any that is two away: use a queue.
  order-of-keys:
    solutions: [time_limit_exceeded/keys_in_order.py]
    explanation: >-
      You are slow where the keys can be fetched in many orders, as a search is that tries each
      order. Six keys have 1,957 such sequences, and only 64 sets. Keep the keys as a bitmask, so
      that equal sets are one state.
timer_minutes: 35
drawing:
  name: grid
  cells:
    "#": {look: wall, means: Wall}
    "@": {look: blue, means: Start}
    ">": {look: green, means: Exit}
    a-f: {look: amber, means: Key}
    A-F: {look: purple, means: Door}
hints:
  - Try an ordinary breadth-first search on the row `a.@A>`. Where does it go wrong?
  - >-
    Two people stand on the same cell, and only one of them can get out. What is the difference
    between them? That belongs in the state.
  - >-
    Only *which* keys you hold matters, not when you found them. Six keys make 64 sets, and a set
    fits in one number, with a bit for each key.
  - >-
    Search breadth first over `(row, column, keys)`. With `bit = 1 << index`, pick up a key by
    `keys | bit`, and test a door by `keys & bit`. Mark whole states as seen, not cells.
editorial:
  insight: |
    **Where you are is not all that matters: what you carry does too.** A search may skip a state
    that it has seen only if the same things can happen from there. A cell with key `a` in hand is a
    different state from that cell without it.

    Picture 64 copies of the dungeon, one for each set of keys. In each copy the doors are simply
    open or shut, and stepping on a new key takes you to another copy. That is one ordinary maze,
    with at most $40 \cdot 40 \cdot 64 = 102{,}400$ cells.
  pattern: |
    **Breadth-first search with a bitmask in the state.** Look for a shortest path together with a
    *handful of things* to collect, switch or visit. A limit as small as six is the clue: every
    subset can be a state.
  walkthrough:
    title: The search, step by step
    input: grid = ["a.@A>"]
    answer: 6
    text: |
      A state is written as a column and the keys in hand.

      | Steps | New states | Because |
      | :-- | :-- | :-- |
      | 0 | (2, none) | |
      | 1 | (1, none) | Door A is shut |
      | 2 | (0, a) | The key is picked up |
      | 3 | (1, a) | Column 1 again, but with a key |
      | 4 | (2, a) | |
      | 5 | (3, a) | Door A opens |
      | 6 | **(4, a)** | |

      Columns 1 and 2 appear twice, but no state does. The route turns back in the dungeon, and
      never in the graph that is searched.
  approaches:
    - title: From key to key
      idea: |
        Between one new key and the next, the doors do not change, so that part of a route is an
        ordinary shortest path. From where you stand, search for the exit and for each new key that
        you can reach, and go on from each key in the same way.

        Done plainly, that tries every order of the keys: up to 1,957 searches. But what is left to
        do depends only on where you stand and which keys you hold. Remember the answer for each
        such pair, and at most 193 searches remain.
      steps:
        - >-
          To find the steps to the exit from a place with some keys, first see whether that answer
          is known.
        - If not, search breadth first from there. Stop at walls, at shut doors and at new keys.
        - >-
          For each new key, add the steps to it and the steps to the exit from there, with that key
          in hand too.
        - Remember and return the least of those sums and of the steps straight to the exit.
        - Ask this for the start, with no keys. If there is no way, return `-1`.
      time: >-
        $O(k \cdot 2^k \cdot hw)$ for $k$ keys, $h$ rows and $w$ columns: a search for each key and
        each set that holds it.
      space: $O(k \cdot hw)$ for the searches under way, and $O(k \cdot 2^k)$ answers to remember.
      solutions:
        - accepted/key_to_key.py
        - accepted/key_to_key.java
        - accepted/key_to_key.cpp
        - accepted/key_to_key.js
    - title: Breadth-first search over cells and keys
      idea: |
        Those searches cover the same ground with the same keys several times. Put the keys in the
        state, and one search does it all. Every step costs the same, so the first state on the exit
        to leave the queue has the fewest steps, whatever keys it holds.

        **A set as a number.** Give key `a` the bit 1, `b` the bit 2, `c` the bit 4, and so on.
        Holding `a` and `c` is 5. Adding a key is `keys | bit`, which does no harm if it is there
        already, and testing one is `keys & bit`. A number can index an array, and no two routes can
        share one by mistake.
      steps:
        - Queue the start with no keys and 0 steps, and mark that state.
        - Take the state at the front. If its cell is the exit, return its steps.
        - >-
          Try the four neighbours. Skip walls, and doors whose bit is not set. If a neighbour is a
          key, set its bit in a **copy** of the keys.
        - If that cell with those keys is not marked, mark it, and queue it with one more step.
        - Go back to step 2. If the queue is empty, return `-1`.
      time: $O(2^k \cdot hw)$. Each state is queued at most once, and has four neighbours.
      space: $O(2^k \cdot hw)$, for the marks and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Check the rules first.** "How many keys can there be? Is a key used up? Must I collect them
      all?"
    - >-
      **Show why the plain search fails.** "I may have to walk back after fetching a key, so a
      visited cell is not a finished cell."
    - >-
      **Name the state, and count it.** "Row, column and the set of keys: 1,600 cells times 64 sets,
      which is small."
    - >-
      **Say why greedy fails.** "The nearest key may be useless, or better fetched on the way out."
    - >-
      **Know the limit.** "Each further key doubles the states. With many keys this holds the
      travelling salesman problem, so I expect no fast method."
  traps:
    - title: Marking cells, not states
      input: grid = ["a.@A>"]
      answer: 6
      text: >-
        After the key, the only way on is over cells that are marked already, and the search answers
        -1.
    - title: Changing the keys inside the loop
      input: grid = ["a@A>"]
      answer: 4
      text: >-
        If the step to the left adds `a` to the variable that the step to the right then reads, the
        door opens for a route that never fetched the key. The answer comes out as 2.
    - title: Marking the number of keys
      input: grid = ["b..@a", "###B#", "###>#"]
      answer: 8
      text: >-
        The route with key `a` marks the corridor first, for one key. The route that holds only `b`
        then cannot come back along it, although it is the best.
    - title: Adding a bit that is already set
      input: grid = [".a@B>"]
      answer: -1
      text: >-
        Step on `a` twice with `+`, and 1 + 1 is 2: the bit of `b`. The door opens to a key that
        does not exist.
    - title: Collecting every key
      input: grid = ["a...@A>", "####..."]
      answer: 4
      text: Walking round the door takes 4 steps, and fetching its key makes it 10.
  edge_cases:
    - title: No keys at all
      input: grid = ["@>"]
      answer: 1
      text: The keys stay 0, and this is a plain maze.
    - title: A key behind its own door
      input: grid = ["@Aa>"]
      answer: -1
      text: Test the door against the keys that you held before the step.
    - title: Only the last letter
      input: grid = ["f@F>"]
      answer: 4
      text: There is one key, but its bit is 32. An array sized by the number of keys is too small.
    - title: One key, many doors
      input: grid = ["@aAAA>"]
      answer: 5
      text: Opening a door leaves the keys as they are.
  follow_ups:
    - title: Collect every key
      text: >-
        Only the goal changes: stop at the first state whose keys are all that the grid has.
    - title: Keys that are used up
      text: >-
        An opened door now matters too, so the state must say which doors are open. That is a bit
        for each door, not for each letter.
    - title: A much larger dungeon
      text: >-
        Find the distances between the start, the keys, the doors and the exit once. Then run
        Dijkstra's algorithm over those few places and the sets of keys.
  practise_next:
    - title: States that are not places
      problem: combination-lock
      text: If the state was hard to see here, practise naming one where there is no grid at all.
    - title: When you cannot choose your moves
      problem: expected-turns
      text: The states and moves are still a graph, but chance picks the edge.
