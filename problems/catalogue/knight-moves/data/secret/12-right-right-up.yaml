description: "One jump: two right and one up."
hint: Write out your eight jumps. Is each there exactly once?
