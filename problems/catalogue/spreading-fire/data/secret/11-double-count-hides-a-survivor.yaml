description: One tree lies between two fires, and another is safe.
hint: Mark a tree as soon as it catches, or a second fire will count it again.
