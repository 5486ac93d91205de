description: The open cells only touch at a corner.
hint: No step is diagonal.
