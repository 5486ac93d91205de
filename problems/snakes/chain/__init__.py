"""Snakes and Ladders as a Markov chain. It knows no Django.

`board` and `wording` need no NumPy, so the web server imports only those.
"""

import os

# Read as NumPy loads. At this size more threads only spin, on cores that verdicts need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
