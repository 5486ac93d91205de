description: Every second step breaks a wall.
hint: No step is diagonal.
