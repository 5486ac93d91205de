description: Square 7 is a pit, but every first roll climbs over it.
hint: Which squares can a game really stand on? Do the others affect your answer?
