description: A single player, and an empty team.
hint: A team may be empty.
