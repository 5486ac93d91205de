description: After a long walk come six sixes in a row, or it all begins again.
hint: How long can a game last? Does your method's time or accuracy depend on that?
