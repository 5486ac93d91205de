description: "One jump: two left and one up."
hint: Write out your eight jumps. Is each there exactly once?
