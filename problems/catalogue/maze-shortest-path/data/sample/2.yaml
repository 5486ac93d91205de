description: >-
  The walls meet at their corners, and there are no diagonal steps, so you cannot get through.
