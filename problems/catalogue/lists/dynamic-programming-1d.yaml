title: Dynamic programming, one dimension
summary: Answer each smaller question once, and build the next answer from those before it.
is_pattern: true
builds_on: [backtracking]
position: 120
text: |
  lesson: dynamic-programming-1d
  climbing-stairs
  house-robber
  coin-change
  decode-ways
  word-break
  maximum-product-subarray
  longest-increasing-subsequence
  equal-partition
