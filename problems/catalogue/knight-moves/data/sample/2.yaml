description: >-
  Every jump from the middle square would leave the board, so no jump can arrive there either.
