description: A wheel that is right already must turn, and turn back.
hint: A best route may have to turn a wheel away from its target.
