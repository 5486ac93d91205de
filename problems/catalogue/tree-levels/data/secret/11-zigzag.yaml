description: A chain that turns at every node.
hint: A step to the left and a step to the right both go down one level.
