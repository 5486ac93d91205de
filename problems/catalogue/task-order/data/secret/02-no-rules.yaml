description: Any order will do.
hint: A task that is in no rule must still be done.
