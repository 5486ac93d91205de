description: >-
  Task 1 must come before 2, 2 before 3, and 3 before 1. None of the three can be the first of them,
  so there is no order.
