description: Two players share a rival, who is written second both times.
hint: A rivalry goes both ways, whichever player is written first.
