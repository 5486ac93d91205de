description: A few short chains, with one rule listed twice.
hint: If you count a repeated rule twice, you must also release it twice.
