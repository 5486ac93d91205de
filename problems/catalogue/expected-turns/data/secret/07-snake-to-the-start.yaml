description: A snake leads to square 0.
hint: Which values in jumps mean that there is a jump?
