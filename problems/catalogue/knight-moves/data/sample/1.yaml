description: >-
  One way is by (1, 2) and (3, 3). Two moves cover at most four columns, so they are not enough.
