description: A repeated rule must not release a task that is on a cycle.
hint: If you count a repeated rule twice, you must also release it twice.
