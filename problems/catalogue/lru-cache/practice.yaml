slug: lru-cache
difficulty: medium
topics: [Linked list, Hash table, Design]
signature:
  class: LRUCache
  constructor: [{name: capacity, type: int}]
  methods:
    - {name: get, parameters: [{name: key, type: int}], returns: int}
    - {name: put, parameters: [{name: key, type: int}, {name: value, type: int}], returns: void}
generated: {count: 20, seed: 1}
link: {title: LeetCode 146, url: "https://leetcode.com/problems/lru-cache/"}
also_called: [Least Recently Used Cache, Design an LRU Cache]
traps:
  get-is-not-a-use:
    solutions: [wrong_answer/get_keeps_order.py]
    explanation: >-
      Your `get` leaves the key where it is in the order, so a key that was just read can be the
      next to go. Reading is a use: make the key the newest.
  update-is-not-a-use:
    solutions: [wrong_answer/update_keeps_order.py]
    explanation: >-
      When `put` replaces a value, the key keeps its old place in the order. Make it the newest.
      An ordered map does not move a key just because you assign to it.
  update-drops-a-key:
    solutions: [wrong_answer/update_evicts.py]
    explanation: >-
      You drop a key whenever `put` finds the cache full, even if it only replaces a value. Look
      for the key first: only a new one needs room.
  update-keeps-old-value:
    solutions: [wrong_answer/update_keeps_value.py]
    explanation: >-
      When `put` is given a key that is in the cache, you move the key but keep its old value. Store
      the new one. In C++, a map's `insert` and `emplace` never overwrite.
  zero-counts-as-missing:
    solutions: [wrong_answer/zero_is_missing.py]
    explanation: >-
      Your `get` takes a stored 0 for a missing key. Ask whether the key is there, not whether its
      value is true or positive.
hints:
  - >-
    Picture the keys in a row, from the least to the most recently used. What does each call do to
    that row?
  - >-
    You need to find a key, take it out of the middle of the row, add it at one end, and drop the
    key at the other. Which of those is slow in an array? Which in a linked list?
  - >-
    A doubly linked list unlinks a node in constant time, once you have the node. Let a hash map
    lead from each key to its node.
  - >-
    Keep the key in the node too, so that you can remove the oldest from the map. A dummy node saves
    you the special cases at the ends.
editorial:
  insight: |
    **Use two structures, each for what the other lacks.** A hash map finds a key at once, but does
    not know its age. A doubly linked list keeps the keys in order of use and moves a node at once,
    but cannot find one. So let the map hold the list's nodes.
  pattern: |
    **A hash map into a linked list.** When a class must do several things in constant time, name a
    structure for each, and let one point into the other. Every change must then reach both.
  walkthrough:
    title: The order, call by call
    input: LRUCache(2), put(1, 10), put(2, 20), get(1), put(3, 30), put(1, 11), get(2)
    answer: [null, null, null, 10, null, null, -1]
    text: |
      | Call | Keys, the oldest first | What happens |
      | :-- | :-- | :-- |
      | `put(1, 10)` | 1 | There is room |
      | `put(2, 20)` | 1, 2 | The cache is full |
      | `get(1)` | 2, 1 | It returns 10, and 1 is the newest |
      | `put(3, 30)` | 1, 3 | 2 goes, though 1 was stored before it |
      | `put(1, 11)` | 3, 1 | 1 is there already, so nothing goes |
      | `get(2)` | 3, 1 | It returns -1, and nothing moves |
  approaches:
    - title: Scan an array
      idea: |
        Keep the entries in an array, the oldest first. This passes at these limits, but a call may
        read the whole cache, and an interviewer will ask for better.
      steps:
        - Search the array for the key. If it is there, move its entry to the end.
        - For a new key, append an entry. If there are then too many, remove the first.
      time: $O(c)$ a call, for a capacity of $c$.
      space: $O(c)$
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: A hash map and a doubly linked list
      idea: |
        Close the list into a ring through one dummy node, the anchor. Every entry then has two
        neighbours, so the ends and the empty list need no code of their own. C++'s `list` is such
        a ring already.
      steps:
        - In `get`, look up the node, unlink it, and link it again as the newest.
        - In `put`, unlink the key's node if it has one.
        - If it has none and the cache is full, remove the oldest node from the list and the map.
        - Link a node with the new value as the newest, and store it in the map.
      time: $O(1)$ a call on average, for a hash look-up and a few links.
      space: $O(c)$
      solutions:
        - accepted/anchored_list.py
        - accepted/anchored_list.java
        - accepted/anchored_list.cpp
        - accepted/anchored_list.js
  interview:
    - Ask what counts as a use. Here a read does, and so does replacing a value.
    - Say why the links go both ways. To unlink a node, you need the one before it.
    - >-
      Mention Python's `OrderedDict` or Java's `LinkedHashMap`, which are this very pair of
      structures. Then expect to be asked to build it.
  follow_ups:
    - title: Several threads
      text: >-
        Even `get` changes the list, so readers need the lock too. Splitting the keys among several
        caches cuts the waiting, but the order is then exact only within each.
    - title: Drop the least often used
      text: Keep one such list for each count of uses, and remember the lowest count.
