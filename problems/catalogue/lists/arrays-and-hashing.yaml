title: Arrays and hashing
summary: Remember what you have seen, so that one pass does the work of two nested loops.
is_pattern: true
position: 10
text: |
  lesson: arrays-and-hashing
  two-sum
  contains-duplicate
  valid-anagram
  group-anagrams
  top-k-frequent
  product-except-self
  longest-consecutive-run
  subarray-sum
