description: >-
  The last square is eight away. Any two rolls that add up to 8 are accepted: 2 then 6, or 5 then 3.
