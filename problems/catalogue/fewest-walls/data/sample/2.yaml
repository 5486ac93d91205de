description: Go down, right, up, right and down again. The route is long, but it breaks no wall.
