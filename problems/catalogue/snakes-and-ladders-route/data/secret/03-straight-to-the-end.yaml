description: The first roll climbs a ladder to the last square.
hint: Is landing on the last square the only way to finish?
