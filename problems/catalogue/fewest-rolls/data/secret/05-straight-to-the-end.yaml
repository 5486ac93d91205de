description: A roll of 1 climbs a ladder to the last square.
hint: Is landing on the last square the only way to finish?
