description: The left child has the larger value.
hint: A level runs from left to right, whatever its values are. Do you keep both children?
