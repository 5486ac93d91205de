description: A ladder and a snake lead to each other.
hint: How many jumps can one roll take?
