description: The smallest image, already in the new colour.
hint: Return the image even when there is nothing to paint.
