title: Two pointers
summary: Walk two indices through an array, and let each step rule out a whole row of pairs.
is_pattern: true
builds_on: [arrays-and-hashing]
position: 20
text: |
  lesson: two-pointers
  valid-palindrome
  move-zeroes
  two-sum-sorted
  most-water
  three-sum
  trapping-rain-water
