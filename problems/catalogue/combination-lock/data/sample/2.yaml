description: Turning up jams the lock at 4. Turning down passes 1 and 0, and jams it at 9.
