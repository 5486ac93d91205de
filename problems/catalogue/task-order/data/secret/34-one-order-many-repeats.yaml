description: Eight tasks with one right order, and many repeated rules.
hint: If you count a repeated rule twice, you must also release it twice.
