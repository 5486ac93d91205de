description: Small codes, where one of the two direct routes is jammed.
hint: A code keeps its leading zeros.
