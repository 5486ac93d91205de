title: Stack
summary: Keep what is unfinished, with the latest on top, until something comes to settle it.
is_pattern: true
builds_on: [arrays-and-hashing]
position: 30
text: |
  lesson: stack
  valid-brackets
  reverse-polish
  min-stack
  daily-temperatures
  largest-rectangle
