description: 10,000 stations and 20,000 links.
hint: >-
  List each station's neighbours once, before the search. A table of all pairs would have 100
  million entries.
