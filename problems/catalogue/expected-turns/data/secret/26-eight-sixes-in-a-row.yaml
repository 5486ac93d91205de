description: Only eight sixes in a row win, which takes about two million turns.
hint: How long can a game last? Does your method's time or accuracy depend on that?
