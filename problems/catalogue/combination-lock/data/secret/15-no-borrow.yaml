description: The last wheel goes down past 0, and the others stay.
hint: Turning one wheel never moves another.
