description: All six first rolls climb to the last square.
hint: Does a jump take a turn of its own?
