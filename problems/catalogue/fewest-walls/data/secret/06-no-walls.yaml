description: Every route is free.
hint: Count walls, not steps.
