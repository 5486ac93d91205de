parent_map.py: 5
two_paths.java: 21
