description: One click down, past 0.
hint: In most languages, the remainder of a negative number is negative.
