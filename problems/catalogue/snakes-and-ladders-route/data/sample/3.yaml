description: Every first roll lands on a snake back to square 1, so there is no route.
