description: You must walk back over your own tracks.
hint: A cell is worth visiting again when you hold other keys.
