description: The smallest and largest values, and -1.
hint: "No value is free to serve as a marker: -1 is as good as any other."
