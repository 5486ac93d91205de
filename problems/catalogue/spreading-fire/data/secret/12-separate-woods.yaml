description: Three woods, each with its own fire.
hint: The woods burn at the same time. The answer is the slowest of them, not their sum.
