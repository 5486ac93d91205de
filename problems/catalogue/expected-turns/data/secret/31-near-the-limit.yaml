description: Long runs of snakes make a game last over eight million turns on average.
hint: How long can a game last? Does your method's time or accuracy depend on that?
