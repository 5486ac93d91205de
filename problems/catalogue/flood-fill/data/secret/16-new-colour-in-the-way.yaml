description: A stripe of the new colour divides the old.
hint: >-
  Pixels that had the new colour from the start are not part of the patch, and paint does not pass
  through them.
