ending_here.java: 5
halves.java: 16
kadane.py: 3
prefix_sums.py: 8
running_total.js: 2
