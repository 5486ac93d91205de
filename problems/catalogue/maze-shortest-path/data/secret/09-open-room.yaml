description: No walls, from corner to corner.
hint: Many cells lie at the same distance. They share one count.
