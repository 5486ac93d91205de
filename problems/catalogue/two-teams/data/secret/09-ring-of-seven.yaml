description: A longer odd ring, numbered out of order.
hint: Which rings of rivals can be split, and which cannot?
