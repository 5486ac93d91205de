description: >-
  Knock down the wall in the top row, and walk on to the open cell at row 1, column 3. Two more
  walls lie between there and the goal. No route breaks fewer than three.
