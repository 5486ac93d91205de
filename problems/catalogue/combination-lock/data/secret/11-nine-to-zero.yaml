description: One click up, past 9.
hint: The digits go round, in both directions.
