description: The same rule twice.
hint: If you count a repeated rule twice, you must also release it twice.
