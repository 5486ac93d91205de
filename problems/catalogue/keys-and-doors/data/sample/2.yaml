description: The exit is behind a door `A`, and so is key `a`. Key `b` opens neither.
