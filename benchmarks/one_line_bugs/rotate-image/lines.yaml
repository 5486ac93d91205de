from_a_copy.py: 4
layers.java: 8
transpose.js: 4
zip_rows.py: 7
