description: The jams leave one long, winding route.
hint: Jams can make a route far longer than five clicks a wheel.
