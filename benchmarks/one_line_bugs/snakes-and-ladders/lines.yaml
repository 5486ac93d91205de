by_rounds.js: 4
flatten_first.py: 10
label_to_cell.py: 11
visited_array.java: 21
