description: Most tasks are in no rule, the highest among them.
hint: Take the number of tasks from `n`, not from the rules.
