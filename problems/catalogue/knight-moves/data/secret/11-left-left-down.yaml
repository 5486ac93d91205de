description: "One jump: two left and one down."
hint: Write out your eight jumps. Is each there exactly once?
