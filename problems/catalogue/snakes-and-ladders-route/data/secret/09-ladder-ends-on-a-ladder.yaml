description: A ladder ends where another starts. The second is not climbed in the same roll.
hint: How many jumps can one roll take?
