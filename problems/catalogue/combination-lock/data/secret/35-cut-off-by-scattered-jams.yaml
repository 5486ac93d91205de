description: About half of all codes are jammed, and no route is left.
hint: What do you return when the queue runs out?
