description: Small codes, with both direct routes jammed.
hint: A code keeps its leading zeros.
