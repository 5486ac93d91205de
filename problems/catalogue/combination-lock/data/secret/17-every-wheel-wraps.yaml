description: Each of four wheels passes between 9 and 0.
hint: The digits go round, in both directions.
