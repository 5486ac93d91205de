"""Pictures of a problem's input, as SVG whose colours come from the page's style sheet."""
