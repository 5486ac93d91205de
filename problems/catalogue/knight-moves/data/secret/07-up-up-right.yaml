description: "One jump: two up and one right."
hint: Write out your eight jumps. Is each there exactly once?
