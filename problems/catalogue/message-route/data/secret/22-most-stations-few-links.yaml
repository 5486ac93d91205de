description: 10,000 stations, and only two links.
hint: >-
  Stations count from 1, so is there room for station 10,000? A table of all pairs would have 100
  million entries.
