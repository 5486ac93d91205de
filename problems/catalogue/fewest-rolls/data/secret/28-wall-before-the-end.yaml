description: The whole of the longest track can be walked, but six snakes guard the last square.
hint: Can every track be won? Check what your search does when it runs out of squares.
