description: Swapping two letters is not a change.
hint: A change keeps every other letter in its place.
