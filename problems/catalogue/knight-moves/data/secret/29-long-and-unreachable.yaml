description: The widest board of two rows, with the target off the zig-zag.
hint: What do you return when the queue runs dry?
