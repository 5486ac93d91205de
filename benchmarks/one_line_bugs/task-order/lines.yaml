indegrees.js: 2
three_colours.py: 18
