description: Nobody has a rival.
hint: With no pairs, nothing can go wrong.
