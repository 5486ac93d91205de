description: "One jump: two down and one left."
hint: Write out your eight jumps. Is each there exactly once?
