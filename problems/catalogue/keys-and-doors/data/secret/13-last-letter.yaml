description: Key f is the only key.
hint: The keys need not start at a, and there can be six.
