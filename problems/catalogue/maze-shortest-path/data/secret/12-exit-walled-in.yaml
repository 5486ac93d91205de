description: There is room to wander, but no way to the exit.
hint: What do you return when the queue runs dry?
