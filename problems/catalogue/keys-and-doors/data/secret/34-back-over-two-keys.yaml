description: The way back from key c crosses both of the other keys again.
hint: A key stays yours, however often you use it or walk over its cell.
