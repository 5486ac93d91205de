description: One node, whose value is 0.
hint: A node whose value is 0 is still a node.
