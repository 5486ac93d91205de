description: A diagonal line cuts the image in two.
hint: Paint cannot slip between two pixels that meet at a corner.
