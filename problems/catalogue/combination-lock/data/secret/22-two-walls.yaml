description: The first wheel can pass neither 0 nor 5.
hint: What do you return when the queue runs out?
