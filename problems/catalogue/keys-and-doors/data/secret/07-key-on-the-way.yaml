description: The key lies just before its door.
hint: Picking up a key and opening a door take no extra step.
