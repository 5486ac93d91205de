description: >-
  One best ladder is `cold`, `cord`, `card`, `ward`, `warm`: five words, and four changes. Going
  through `word` instead of `card` is as short.
