description: Nodes of value 0, some with children.
hint: Test whether a node exists, not whether its value is true.
