description: >-
  Nearly every game is over at once, but a few last millions of turns and weigh heavily in the
  average.
hint: Can games that are very unlikely be left out of the average?
