description: One gap lets the first wheel pass 0.
hint: A best route may have to turn a wheel away from its target.
