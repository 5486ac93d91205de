description: One diagonal step from the top left corner.
hint: >-
  The knight may not leave the board, even for one move. Do you test for negative rows and columns?
