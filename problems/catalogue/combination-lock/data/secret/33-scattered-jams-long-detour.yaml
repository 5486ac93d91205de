description: Scattered jams turn six clicks into sixteen.
hint: A best route may have to turn a wheel away from its target.
