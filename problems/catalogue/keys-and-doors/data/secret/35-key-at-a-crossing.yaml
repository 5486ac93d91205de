description: Every way leads over key a, and the way to key b does so twice.
hint: A key stays yours, however often you use it or walk over its cell.
