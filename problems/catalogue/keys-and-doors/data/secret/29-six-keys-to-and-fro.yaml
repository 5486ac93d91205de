description: Each key is at the other end of the corridor from the last.
hint: A cell is worth visiting again when you hold other keys.
