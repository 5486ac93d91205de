description: >-
  With one face, a ladder leads over one snake and onto the head of another, which is not taken.
hint: How many jumps can one roll take?
