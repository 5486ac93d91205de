description: The best route breaks a wall while it leads left.
hint: A best route may have to lead away from the goal.
