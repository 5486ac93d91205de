description: The way to key b and back crosses key a twice.
hint: A key stays yours, however often you use it or walk over its cell.
