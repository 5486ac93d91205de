description: Each of 50 players is a rival of each of 60 others.
hint: Queue each player once, however many rivals they have.
