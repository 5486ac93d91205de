description: Two sixes would win, but the first lands on a snake to square 0.
hint: Which values in jumps mean that there is a jump?
