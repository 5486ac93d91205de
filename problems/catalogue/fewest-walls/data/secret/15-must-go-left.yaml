description: The free route runs from right to left for a while.
hint: A best route may have to lead away from the goal.
