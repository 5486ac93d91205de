"""Turns stored text and values into what a page shows. All HTML from here is safe."""
