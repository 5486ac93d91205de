description: All six first rolls lead back to the start.
hint: Can every track be won? Check what your search does when it runs out of squares.
