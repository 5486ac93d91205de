complements.js: 5
from_both_ends.py: 8
hash_map.java: 12
one_pass.py: 6
two_passes.py: 8
