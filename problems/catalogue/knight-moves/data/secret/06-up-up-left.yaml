description: "One jump: two up and one left."
hint: Write out your eight jumps. Is each there exactly once?
