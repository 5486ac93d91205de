letter_counts.py: 7
plain_object.js: 8
sorted_chars.java: 7
