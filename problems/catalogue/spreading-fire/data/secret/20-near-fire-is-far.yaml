description: One fire is close to the top as the crow flies, but must go the long way.
hint: Fire travels only through trees, so distance on the map is not the time that it takes.
