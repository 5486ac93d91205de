description: >-
  From square 0, a 1 or a 3 wins, a 2 leads to square 2, and the other rolls lose the turn. From
  square 2 only a 1 wins, which takes 6 turns on average. So the answer E is 1 + 6/6 + 3E/6, which
  makes it 4.
