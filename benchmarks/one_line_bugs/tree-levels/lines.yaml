by_depth.js: 8
linked_queue.java: 16
row_by_row.py: 19
