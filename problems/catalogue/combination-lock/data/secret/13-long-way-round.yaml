description: The short way is jammed.
hint: A best route may have to turn a wheel away from its target.
