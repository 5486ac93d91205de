description: Key b is behind door A, and the way back crosses key a again.
hint: A key stays yours, however often you use it or walk over its cell.
