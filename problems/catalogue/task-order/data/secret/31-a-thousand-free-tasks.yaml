description: 1,116 tasks and no rules.
hint: A task that is in no rule must still be done.
