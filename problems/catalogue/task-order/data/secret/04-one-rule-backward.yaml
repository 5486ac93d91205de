description: One rule, against the order of the numbers.
hint: Task 0 need not be the first.
