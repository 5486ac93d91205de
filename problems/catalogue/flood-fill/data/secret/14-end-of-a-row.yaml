description: One row ends with the colour that starts the next.
hint: If you number the pixels in one list, the end of a row must not touch the start of the next.
