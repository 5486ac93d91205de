four_calls.java: 4
recursive_paint.py: 10
with_a_stack.js: 6
