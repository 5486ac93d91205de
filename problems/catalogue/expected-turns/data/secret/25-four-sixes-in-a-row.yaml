description: >-
  Only four sixes in a row win: any other roll leads back to the start.
hint: How long can a game last? Does your method's time or accuracy depend on that?
