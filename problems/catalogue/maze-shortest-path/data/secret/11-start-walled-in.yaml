description: No first step is possible.
hint: What do you return when the queue runs dry?
