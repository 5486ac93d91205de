description: No neighbour has the clicked colour.
hint: A patch can be a single pixel. Do you paint it, and only it?
