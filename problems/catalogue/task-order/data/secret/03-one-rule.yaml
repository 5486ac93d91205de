description: One rule, in the order of the numbers.
hint: In `[a, b]`, which task comes first?
