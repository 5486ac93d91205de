description: Two diagonal steps, in the open.
hint: The jump that ends nearest to the target need not be the best.
