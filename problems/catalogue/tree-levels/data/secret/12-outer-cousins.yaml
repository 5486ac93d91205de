description: Two arms with a widening gap between them.
hint: Nodes at the same depth share a level, however far apart they are.
