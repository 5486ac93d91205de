description: Four levels with no gaps.
hint: >-
  Children join the queue while you are still taking their parents out. How do you know where a
  level ends?
