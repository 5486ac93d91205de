description: >-
  Task 3 comes before 0 and 1, and both of those before 2. Task 4 is in no rule, so it can go
  anywhere. Other orders are right too, such as `[3,0,1,2,4]`.
