description: Six snakes in a row, further on, that no roll can clear.
hint: Can every board be won? Check what your search does when it runs out of squares.
