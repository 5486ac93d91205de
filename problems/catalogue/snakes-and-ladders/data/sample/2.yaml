description: >-
  Roll 3 to go from square 1 straight to square 4. The ladder from 2 to 3 is passed over, not landed
  on.
