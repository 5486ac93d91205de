description: Both words leave at when one letter is dropped, but in different places.
hint: A change keeps every other letter in its place.
