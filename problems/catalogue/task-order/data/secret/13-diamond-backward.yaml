description: Two ways lead to task 0, but there is no cycle.
hint: Reaching a task a second time need not mean that there is a cycle.
