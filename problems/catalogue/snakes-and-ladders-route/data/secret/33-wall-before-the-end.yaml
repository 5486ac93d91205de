description: The whole of the largest board can be walked, but six snakes guard the last square.
hint: Can every board be won? Check what your search does when it runs out of squares.
