description: Each two of eight tasks have a rule.
hint: Reaching a task a second time need not mean that there is a cycle.
