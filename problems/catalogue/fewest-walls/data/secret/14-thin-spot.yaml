description: A thick wall is thin in one place.
hint: Each cell of a thick wall counts.
