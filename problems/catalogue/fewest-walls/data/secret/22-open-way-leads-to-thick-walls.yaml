description: Breaking a wall at once is cheaper than walking on.
hint: The step that is cheapest now need not be on the best route.
