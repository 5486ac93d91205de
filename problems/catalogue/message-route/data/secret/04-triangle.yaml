description: The last station is a neighbour of the first, and of the second too.
hint: A station keeps the neighbour that reached it first. Can a later one replace it?
