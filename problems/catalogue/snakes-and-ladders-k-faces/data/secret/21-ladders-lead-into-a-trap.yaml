description: Every first roll climbs past the winning ladder, into a wall.
hint: May a player choose not to take a jump?
