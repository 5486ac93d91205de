description: Every first click jams the lock.
hint: What do you return when the queue runs out?
