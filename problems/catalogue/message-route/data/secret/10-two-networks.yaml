description: Two rings with no link between them.
hint: >-
  The search must not go round a ring for ever. What do you print if the search never reaches
  station n?
