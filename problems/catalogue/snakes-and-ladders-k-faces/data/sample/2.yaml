description: The same board with eight faces. Climb to 9 as before, and roll 7 to reach 16.
