description: Eighteen players with no ring among their rivalries.
hint: A rivalry goes both ways, whichever player is written first.
