description: Stations at the same distance are linked to each other.
hint: A station keeps the neighbour that reached it first. Can a later one replace it?
