head_and_tail.java: 48
map_order.js: 8
ordered_dict.py: 17
two_sentinels.py: 42
