slug: spreading-fire
difficulty: medium
topics: [Breadth-first search, Matrix]
also_called: [Rotting Oranges, Rotten Oranges, Zombie in Matrix, Multi-Source BFS, LeetCode 994]
signature:
  name: minutesToBurn
  parameters:
    - {name: forest, type: "string[]"}
  returns: int
generated: {count: 32, seed: 1}
traps:
  one-fire-only:
    solutions: [wrong_answer/first_fire_only.py, wrong_answer/last_fire_only.py]
    explanation: >-
      Only one of the fires spreads in your search. They all burn from minute 0, so put every one of
      them in the queue before you begin.
  fires-take-turns:
    solutions: [wrong_answer/one_fire_after_another.py]
    explanation: >-
      You let one fire burn all that it can reach before the next one starts. They spread at the
      same time, and each tree is caught by the nearest: start one search from all of them.
  one-minute-too-many:
    solutions: [wrong_answer/counts_the_idle_round.py]
    explanation: >-
      You also count the last round, in which the newest fires find nothing left to burn. Stop as
      soon as no tree is left, or count only rounds in which one catches.
  survivors-ignored:
    solutions: [wrong_answer/ignores_safe_trees.py]
    explanation: >-
      You return the minute at which the fire stops, although some trees never burn. Count the trees
      at the start, and return -1 if any are left at the end.
  nothing-to-burn:
    solutions: [wrong_answer/subtracts_the_idle_round.py]
    explanation: >-
      You answer -1 for a forest with no trees and no fire, as happens when one is taken off the
      count for an idle last round that never took place. With no trees the answer is 0.
  diagonals:
    solutions: [wrong_answer/eight_neighbours.py]
    explanation: >-
      Your fire crosses corners. It spreads only to trees that share a side with it, so a cell has
      four neighbours, not eight.
  spreads-in-the-same-minute:
    solutions: [wrong_answer/front_grows_while_read.py]
    explanation: >-
      A tree that has just caught passes the fire on within the same minute. Keep this minute's
      fires apart from those that they light, which must wait for the next.
  rescans-every-minute:
    solutions:
      - time_limit_exceeded/scans_every_minute.py
      - time_limit_exceeded/scans_every_minute.cpp
    explanation: >-
      Each minute costs you as much as going through the whole map, and a winding forest burns for
      tens of thousands of minutes. Only trees that caught in the last minute can light new ones, so
      keep a list of those.
  a-search-for-each-fire:
    solutions: [time_limit_exceeded/searches_from_each_fire.py]
    explanation: >-
      Each fire costs you as much as a search of the forest, and there can be thousands of them. One
      search that starts from all the fires together finds the nearest for every tree.
drawing:
  name: grid
  cells:
    F: {look: red, means: Fire}
    T: {look: green, means: Tree}
hints:
  - >-
    Suppose that there is only one fire. In which minute does a given tree catch? What changes if
    there are two?
  - >-
    A tree catches when the nearest fire arrives. You need not find out which fire that is: let them
    all spread together, as they really do.
  - >-
    Only the cells that caught in the last minute can light anything new. Keep those in a list,
    which starts with **every** fire, and build the next minute's list from it.
  - >-
    Count the trees first, and take off those that catch. Stop when none is left, or when a minute
    lights nothing. The count then tells you whether to return the minutes or `-1`.
editorial:
  insight: |
    **Many starts are no harder than one.** A tree catches at the minute that equals its distance,
    through trees, from the nearest fire. Put every fire in the queue at distance 0, and a single
    search finds that distance for all trees.

    To see why, imagine one spark that is joined to every fire and lit a minute earlier. An ordinary
    search from the spark has exactly the fires as its first level.
  pattern: >-
    **Breadth-first search from many sources.** Look for something that spreads from several places
    at once, or for the distance from each cell to the *nearest* one of some kind. Search from all
    of those together, and not from each cell towards them.
  walkthrough:
    title: The fire, minute by minute
    input: '["FTT.T","TT.TT",".TTTF"]'
    answer: 3
    text: |
      Each number is the minute at which that cell starts to burn.

      ```text
      0 1 2 . 2
      1 2 . 2 1
      . 3 2 1 0
      ```

      | Minute | The front, as (row, column) | Trees left |
      | :-- | :-- | :-- |
      | 0 | (0, 0), (2, 4) | 10 |
      | 1 | (1, 0), (0, 1), (1, 4), (2, 3) | 6 |
      | 2 | (1, 1), (0, 2), (0, 4), (1, 3), (2, 2) | 1 |
      | 3 | (2, 1) | 0 |

      Both fires reach (2, 1) in minute 3. The first to be handled marks it, so it is counted once.
      The front is not empty at the end, but no tree is left, and another round would count a minute
      too many.
  approaches:
    - title: One search from all the fires
      idea: |
        Two simpler ideas give right answers too slowly. You could go through the whole map once a
        minute, but a winding wood burns for over 80,000 minutes, and the map has 160,000 cells. Or
        you could search from each fire and keep each tree's earliest time, but there can be
        thousands of fires. Both take $O(R^2C^2)$.

        Both waste their time on cells that are settled. A cell lights all of its neighbours in the
        minute after it catches, and has nothing to do from then on. So keep only the **front**: the
        cells that caught in the last minute. Each front is one level of a breadth-first search, and
        two lists do the work of its queue.
      steps:
        - Go through the map once. Count the trees, and make every fire part of the first front.
        - >-
          For each cell of the front, set fire to the trees on its four sides. Mark each at once,
          and add it to a new list.
        - Take that list's length off the count of trees, make it the front, and add one minute.
        - Repeat steps 2 and 3 while there is a front **and** a tree is left.
        - Return `-1` if a tree is left, and otherwise the minutes.
      time: >-
        $O(RC)$ for $R$ rows and $C$ columns, however many fires there are. Each cell is in at most
        one front.
      space: $O(RC)$, for the marks and the fronts.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Ask about the empty cases.** "What if there are no trees? What if there are trees, but no
      fire?"
    - >-
      **Name the technique.** "This is breadth-first search with many sources. I queue all the fires
      first, and each level is one minute."
    - >-
      **Say what it saves.** "A search from each of $k$ fires costs $O(kRC)$. This costs $O(RC)$,
      because each cell is claimed once, by the nearest."
    - >-
      **Trace the last minute aloud.** Run `FT` by hand: the answer is 1, and the usual slip gives
      2.
  traps:
    - title: One fire after another
      input: '["FTTTTTF"]'
      answer: 3
      text: >-
        If the left fire burns all that it can before the right one starts, it takes 5 minutes. In
        truth they meet in the middle.
    - title: Counting the idle last round
      input: '["FTT"]'
      answer: 2
      text: >-
        The last tree to catch still has its turn in the queue, and lights nothing. A loop that
        counts every round answers 3. Taking one off mends that, but then a forest with no fire and
        no trees gives -1.
    - title: Fire that outruns the clock
      input: '["FTTT"]'
      answer: 3
      text: >-
        If a tree that has just caught is handled in the same round, the whole row burns in 1
        minute. That happens when you add to the list that you are reading, or scan a map while you
        change it.
    - title: Forgetting the survivors
      input: '["FT.T"]'
      answer: -1
      text: >-
        The fire stops after 1 minute, but that is not the question. An empty queue does not mean
        that every tree has burnt.
  edge_cases:
    - title: No trees and no fire
      input: '[".."]'
      answer: 0
      text: >-
        Nothing is left to burn at minute 0. An early `-1` for a forest without fire is wrong here.
    - title: Trees but no fire
      input: '["TT"]'
      answer: -1
      text: The search has nowhere to start, and the trees are left.
    - title: Two fires reach one tree
      input: '["FTF.T"]'
      answer: -1
      text: Count the tree between the fires twice, and the safe one seems to have burnt.
  follow_ups:
    - title: When does each tree catch?
      text: >-
        Write the minute into a table as each tree is marked. The same table answers any question
        about the distance to the nearest exit, shop or zero.
    - title: Can a walker escape?
      text: >-
        Make that table first. Then search from the walker, stepping only onto cells that are
        reached before the fire.
  practise_next:
    - title: A board game as a graph
      problem: snakes-and-ladders
      text: The search is the same, but the moves take more thought.
    - title: Many starts in a graph
      problem: task-order
      text: Every task that waits for nothing goes into the first front.
