description: Repeated rules among the first few tasks, and hundreds of free ones.
hint: If you count a repeated rule twice, you must also release it twice.
