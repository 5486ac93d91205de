"""Snakes and Ladders as a Markov chain. Play starts on square 0.

`wording` needs no NumPy, so the web server imports only that.
"""

import os

# Read as NumPy loads. At this size more threads only spin, on cores that verdicts need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
