description: One wheel, one click down.
hint: A wheel turns both ways.
