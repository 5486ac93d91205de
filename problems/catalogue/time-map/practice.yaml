slug: time-map
difficulty: medium
topics: [Binary search, Hash table, Design]
link: {title: LeetCode 981, url: "https://leetcode.com/problems/time-based-key-value-store/"}
also_called: [Time Based Key-Value Store, Versioned Key-Value Store, TimeMap]
signature:
  class: TimeMap
  constructor: []
  methods:
    - name: set
      parameters:
        - {name: key, type: string}
        - {name: value, type: string}
        - {name: timestamp, type: int}
      returns: void
    - name: get
      parameters: [{name: key, type: string}, {name: timestamp, type: int}]
      returns: string
generated: {count: 20, seed: 1}
traps:
  exact-time-only:
    solutions: [wrong_answer/exact_time.py]
    explanation: >-
      You find a value only at the very time when it was set. It holds until the key is set again,
      so look for the latest timestamp that is not after the one asked about.
  forgets-old-values:
    solutions: [wrong_answer/latest_only.py]
    explanation: >-
      You know only the newest value of each key. A `get` may ask about an earlier time, so keep the
      key's whole history.
  misses-the-same-time:
    solutions: [wrong_answer/strictly_before.py]
    explanation: >-
      You skip a value that was set at exactly the time asked about. It counts from that time on, so
      check what your search does with an equal timestamp.
  answers-before-the-start:
    solutions: [wrong_answer/wraps_round.py, wrong_answer/first_value.py]
    explanation: >-
      You return a value for a time before the key was first set. Check that your search found an
      entry that is early enough, and return `""` if not. In Python, position -1 is the last item.
  scans-the-history:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each `get` takes you longer the more values were set, as it does when a history is read one
      entry at a time. Its timestamps are in order already, so search them by halving.
hints:
  - A `get` needs the past of just one key. How could you reach that without reading the others?
  - >-
    Keep a list for each key, and add to its end. What does the rule about timestamps tell you about
    that list?
  - >-
    It is sorted by time. Search it by halving for the first entry that is too late. The answer is
    just before that, if anything is.
editorial:
  insight: |
    **Each key's history sorts itself.** Timestamps only rise, so adding to the end of a list keeps
    it in order. A hash map finds the key's list, and a binary search finds the time within it.
  pattern: |
    **The last item that is not too large.** Search for the first item that is too large, and step
    back by one. Libraries have this ready: `bisect_right` in Python, and `upper_bound` in C++.
  walkthrough:
    title: Counting the entries that are early enough
    input: |
      TimeMap()
      set("tap", "cold", 4)
      set("tap", "warm", 9)
      set("tap", "hot", 15)
      get("tap", 12)
      get("tap", 15)
      get("tap", 2)
    answer: [null, null, null, null, "warm", "hot", ""]
    text: |
      The key's timestamps are 4, 9 and 15.

      | Time asked about | Timestamps at or before it | Answer |
      | --: | :-- | :-- |
      | 12 | Two | The second value, `"warm"` |
      | 15 | Three | The third value, `"hot"` |
      | 2 | None | `""` |
  approaches:
    - title: Read the history backwards
      idea: |
        This is quick for recent times, but a question about the distant past reads nearly all of
        the key's history.
      steps:
        - In `set`, add the timestamp and the value to the key's list.
        - In `get`, go back from the end of that list to the first entry that is early enough.
      time: $O(1)$ for `set` and $O(n)$ for `get`, if the key has $n$ values.
      space: One entry for each `set`.
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Search the history by halving
      idea: |
        The search counts the entries that are early enough. A count of 0 covers both a key that was
        never set and a time before its first value.
      steps:
        - In `set`, add the timestamp and the value to the key's list.
        - In `get`, search that list for the first timestamp above the one asked about.
        - Return the value just before it, or `""` if there is none.
      time: $O(1)$ for `set` on average and $O(\log n)$ for `get`, besides hashing the key.
      space: One entry for each `set`.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do the writes arrive in order of time? What if the key had no value yet?"
    - >-
      **Use the promise.** "Timestamps rise, so a plain list stays sorted and I need no tree."
    - >-
      **Do not copy.** Slicing the list, or taking a C++ vector by value, makes `get` linear again.
  traps:
    - title: Stepping back from the start
      input: TimeMap(), set("a", "x", 8), get("a", 3)
      answer: [null, null, ""]
      text: No entry is early enough. In Python, stepping back to position -1 gives the newest.
  follow_ups:
    - title: Writes out of order
      text: >-
        Keep each history in a balanced tree, such as Java's `TreeMap` or C++'s `map`. Both calls
        then take $O(\log n)$.
  practise_next:
    - title: Another store with a hash map in front
      problem: lru-cache
