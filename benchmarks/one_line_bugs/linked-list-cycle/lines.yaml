seen_nodes.py: 9
tortoise_and_hare.py: 10
two_runners.js: 3
