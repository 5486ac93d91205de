description: A ring around an island of its own colour.
hint: A pixel of the right colour is painted only if it is joined to the click.
