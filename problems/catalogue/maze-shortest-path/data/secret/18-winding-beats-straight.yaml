description: The winding way is two steps shorter than the way round.
hint: Turns cost nothing, and only steps count. Explore in order of steps taken.
