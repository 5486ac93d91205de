description: The exit is just behind a wall.
hint: The only route may begin by leading away from the exit.
