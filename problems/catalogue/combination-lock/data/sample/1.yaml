description: >-
  Three clicks would do on a clean lock, but each such route begins with 010 or 009, and both jam.
  So turn the first wheel out of the way, and back again later: 100, 110, 120, 020, 029.
