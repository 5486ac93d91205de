description: Six ladders in a row lead over a pit, on the longest track.
hint: Which squares can a game really stand on? Do the others affect your answer?
