description: >-
  Go right twice, down, right twice, and down twice. Going down the left side first also leads to
  the exit, but takes 11 steps.
