description: The smallest image.
hint: The clicked pixel is painted even if it has no neighbours.
