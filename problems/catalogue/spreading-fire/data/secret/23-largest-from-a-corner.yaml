description: The largest forest, all trees but for a fire at the bottom right.
hint: Can a tree join your queue more than once? Mark it as it joins, not as it leaves.
