description: "One jump: two down and one right."
hint: Write out your eight jumps. Is each there exactly once?
