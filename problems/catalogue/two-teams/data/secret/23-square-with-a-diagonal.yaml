description: The last pair spoils an even ring.
hint: Every pair counts, the last one too.
