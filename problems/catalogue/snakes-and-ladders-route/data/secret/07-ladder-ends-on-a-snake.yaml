description: A ladder ends where a snake starts. The player stays at the top.
hint: How many jumps can one roll take?
