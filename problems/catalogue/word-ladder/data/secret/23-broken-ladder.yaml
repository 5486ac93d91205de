description: One word in the middle of the ladder is missing.
hint: What do you return when the queue runs out?
