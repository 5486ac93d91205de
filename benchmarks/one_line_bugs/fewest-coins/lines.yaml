bottom_up.py: 4
by_coin.py: 9
filled_table.java: 8
min_coins.js: 5
remainders.py: 14
