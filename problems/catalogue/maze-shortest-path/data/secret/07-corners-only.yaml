description: Start and exit meet at a corner.
hint: There are no diagonal steps.
