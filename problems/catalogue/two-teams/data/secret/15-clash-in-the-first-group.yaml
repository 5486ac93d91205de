description: The first group cannot be split, and the last can.
hint: One group that cannot be split decides the answer, whatever comes after it.
