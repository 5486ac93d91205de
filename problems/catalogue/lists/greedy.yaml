title: Greedy
summary: Make the choice that you can show is never worse, and do not look back.
is_pattern: true
builds_on: [dynamic-programming-1d]
position: 150
text: |
  lesson: greedy
  maximum-subarray
  jump-game
  gas-station
