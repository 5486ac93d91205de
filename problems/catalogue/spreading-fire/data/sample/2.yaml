description: The tree on the right meets another only at a corner, so it never catches.
