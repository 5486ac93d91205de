description: The largest image, all one colour, clicked in the middle.
hint: Can a pixel join your queue more than once? Mark it as it joins, not as it leaves.
