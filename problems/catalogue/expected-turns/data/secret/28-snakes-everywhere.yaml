description: Every second square is a snake, so the player drifts backward.
hint: How long can a game last? Does your method's time or accuracy depend on that?
