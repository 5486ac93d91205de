description: The free route turns in all four directions.
hint: A best route may have to lead away from the goal.
