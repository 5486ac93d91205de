description: The most tasks, all ready at once.
hint: Each task should cost only as much time as it has rules.
