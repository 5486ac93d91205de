description: One rule is listed 300 times.
hint: If you count a repeated rule twice, you must also release it twice.
