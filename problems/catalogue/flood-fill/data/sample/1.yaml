description: >-
  Seven pixels of colour 1 are joined to the click. The 1 in row 2, column 3 meets them only at a
  corner, so it keeps its colour, as do those on the right edge.
