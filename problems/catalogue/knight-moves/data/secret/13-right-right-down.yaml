description: "One jump: two right and one down."
hint: Write out your eight jumps. Is each there exactly once?
