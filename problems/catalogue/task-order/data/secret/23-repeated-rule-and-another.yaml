description: A task waits for two others, and one of those rules is repeated.
hint: If you count a repeated rule twice, you must also release it twice.
