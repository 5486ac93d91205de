slug: top-k-frequent
difficulty: medium
topics: [Array, Hash table, Sorting, Heap]
link: {title: LeetCode 347, url: "https://leetcode.com/problems/top-k-frequent-elements/"}
also_called: [K Most Frequent Elements, Top K Frequent Numbers]
signature:
  name: topKFrequent
  parameters:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: int[]
compare: any_order
generated: {count: 20, seed: 1}
traps:
  k-as-a-count:
    solutions: [wrong_answer/at_least_k_times.py]
    explanation: >-
      You return the values that occur at least `k` times. But `k` is how many values to return:
      rank them by their counts, and take the first `k`.
  ranks-by-value:
    solutions: [wrong_answer/largest_values.py]
    explanation: >-
      You return the largest values, not the most frequent. Sorting a map sorts its keys, and pairs
      sort by their first item. Rank by the count.
  least-frequent:
    solutions: [wrong_answer/least_frequent.py]
    explanation: >-
      You return the values that occur least often. Take them from the other end, or turn the
      comparison round. A min-heap gives up its smallest counts first.
  ties-overwrite:
    solutions: [wrong_answer/one_value_a_count.py]
    explanation: >-
      When winners have equal counts, you return one of them several times and lose the others. A
      count can belong to many values, so keep a list for each count.
  too-few-buckets:
    solutions: [run_time_error/too_few_buckets.py]
    explanation: >-
      Your code crashes when all the numbers are equal. The count is then $n$, so an array that is
      indexed by count needs $n + 1$ places.
  counts-each-afresh:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Your time grows with the list's length times the number of different values, as it does when
      each is counted in a pass of its own. Count them all in one pass, with a hash map.
hints:
  - First find how often each value occurs. Can you do so in one pass?
  - >-
    Sorting the values by count then passes. To do better, ask how large a count can be.
  - >-
    A count is from 1 to $n$, so it can index an array. Put each value in the list for its count,
    and read the lists from the top.
editorial:
  insight: |
    **Counts are small enough to be indices.** One pass gives each value's count, and no count is
    above $n$. Filing each value under its count ranks them all without a comparison.
  pattern: |
    **Count, then bucket.** To order items by a small whole number, make a list for each number.
    If the key has no such bound, use a heap of size $k$.
  walkthrough:
    title: Read the buckets from the top
    input: nums = [7, 2, 7, 5, 2, 9, 7, 5], k = 3
    answer: [7, 2, 5]
    text: |
      | Count | Values with it | Elected so far |
      | --: | :-- | :-- |
      | 8 to 4 | none | none |
      | 3 | 7 | 7 |
      | 2 | 2, 5 | 7, 2, 5 |
      | 1 | 9 | not read |
  approaches:
    - title: Count each value afresh
      idea: |
        With 20,001 different values, this reads two billion numbers. That is far too slow in
        Python, and near the limit in C++.
      steps:
        - For each different value, go through the list and count it.
        - Sort the values by count, and take the top $k$.
      time: $O(nd)$, for $d$ different values.
      space: $O(d)$
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: A heap of size k
      idea: The heap holds the best so far, with the weakest on top and ready to leave.
      steps:
        - Count all the values in one pass, with a hash map.
        - Push each onto a min-heap, by count. Pop whenever it holds more than $k$.
      time: $O(n + d \log k)$
      space: $O(d)$
    - title: Buckets by count
      idea: |
        There is no tie for the last seat, so each bucket is taken whole or not at all.
      steps:
        - Count all the values in one pass, with a hash map.
        - Make $n + 1$ empty lists, and add each value to the list for its count.
        - Take the lists from count $n$ downwards, until you have $k$ values.
      time: $O(n)$
      space: $O(n)$, for the buckets.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "How are ties broken? Does the order of the answer matter?"
    - >-
      **Improve in steps.** "Sorting the counts costs $d \log d$, and a heap $d \log k$. Counts are
      at most $n$, so buckets make it linear."
  traps:
    - title: Winners that tie
      input: nums = [4, 6, 4, 6, 1], k = 2
      answer: [4, 6]
      text: A map from each count to one value loses either the 4 or the 6.
  edge_cases:
    - title: One value
      input: nums = [8, 8, 8], k = 1
      answer: [8]
      text: Its count is 3, so the buckets must run from 0 to 3.
  practise_next:
    - title: Selecting without a bound
      problem: kth-largest
      text: A heap of size $k$ finds the top of any ranking.
    - title: Scheduling by counts
      problem: task-scheduler
      text: The most frequent task decides the answer.
