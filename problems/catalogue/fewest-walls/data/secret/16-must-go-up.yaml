description: The free route runs upward for a while.
hint: A best route may have to lead away from the goal.
