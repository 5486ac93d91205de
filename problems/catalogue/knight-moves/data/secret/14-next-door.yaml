description: The target is beside the knight.
hint: A near target can take several moves, and the first leads away from it.
