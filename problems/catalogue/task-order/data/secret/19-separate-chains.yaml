description: Two chains with no link, and a task in no rule.
hint: The tasks need not all be linked.
