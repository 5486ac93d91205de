description: The longest roll lands on a snake, twice, and the next longest is best.
hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
