description: Every node is a left child.
hint: A level need not be wider than the one above it.
