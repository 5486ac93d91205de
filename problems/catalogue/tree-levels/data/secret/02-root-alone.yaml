description: One node.
hint: A root with no children is one level, and nothing comes after it.
