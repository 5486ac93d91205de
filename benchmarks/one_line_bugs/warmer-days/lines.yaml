array_deque.java: 6
from_the_right.py: 6
index_stack.js: 6
jump_ahead.java: 12
waiting_days.py: 6
