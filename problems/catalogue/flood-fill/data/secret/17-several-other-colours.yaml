description: The patch borders on many colours.
hint: Spread only to pixels of the clicked colour, not to all that differ from the new one.
