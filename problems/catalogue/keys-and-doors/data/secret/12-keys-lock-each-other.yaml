description: Each key is behind the other's door.
hint: What do you return when the queue runs out?
