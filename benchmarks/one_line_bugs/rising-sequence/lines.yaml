library_search.java: 6
piles.py: 15
tails.js: 7
with_bisect.py: 8
