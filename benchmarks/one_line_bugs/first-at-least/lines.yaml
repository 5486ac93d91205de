best_so_far.java: 7
closed_range.js: 7
lower_bound.py: 8
one_sweep.js: 2
recursive_search.py: 15
sorted_queries.py: 6
