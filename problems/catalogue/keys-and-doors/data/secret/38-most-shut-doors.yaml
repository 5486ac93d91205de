description: Hundreds of doors of one letter line the passages, and the exit is walled in.
hint: Only which keys you hold matters, not the order in which you found them.
