description: A hook-shaped patch, which meets others of its colour at corners.
hint: Follow the patch round every bend, but never across a corner.
