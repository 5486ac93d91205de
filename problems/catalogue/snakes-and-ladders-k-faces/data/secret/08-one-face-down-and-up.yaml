description: >-
  With one face the only game climbs, slides into squares that it has skipped, and climbs again.
hint: If you skip some rolls to save time, are you sure that each of them leads nowhere new?
