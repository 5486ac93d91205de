description: All six first rolls lead back to the start.
hint: Can every game be won?
