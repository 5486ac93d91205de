description: A large maze of many doors, searched with many sets of keys in vain.
hint: What do you return when the queue runs out?
