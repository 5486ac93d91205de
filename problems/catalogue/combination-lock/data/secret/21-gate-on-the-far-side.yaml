description: The target can only be reached from behind.
hint: A best route may have to turn a wheel away from its target.
