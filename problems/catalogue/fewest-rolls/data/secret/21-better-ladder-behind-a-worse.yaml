description: Two ladders are in reach of the first roll, and the second is the better.
hint: Do you try every roll from a square, whatever the earlier rolls found?
