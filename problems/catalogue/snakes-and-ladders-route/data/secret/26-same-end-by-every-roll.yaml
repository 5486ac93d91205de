description: All six first rolls end on the same square.
hint: After a jump, can the roll be worked out from the two squares on which the player stands?
