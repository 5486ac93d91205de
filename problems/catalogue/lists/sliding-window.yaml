title: Sliding window
summary: Grow a stretch at one end and shrink it at the other, without ever counting it afresh.
is_pattern: true
builds_on: [two-pointers]
position: 40
text: |
  lesson: sliding-window
  best-time-to-trade
  longest-unique-substring
  character-replacement
  minimum-window
  sliding-window-maximum
