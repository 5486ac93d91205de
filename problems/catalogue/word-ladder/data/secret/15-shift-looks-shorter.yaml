description: A shift would be quicker than the real ladder.
hint: A change keeps every other letter in its place.
