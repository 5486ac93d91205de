description: There are no trees, so none is left to burn at minute 0.
