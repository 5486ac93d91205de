description: Fetching the key is quicker than walking round.
hint: A route that needs no key need not be the best.
