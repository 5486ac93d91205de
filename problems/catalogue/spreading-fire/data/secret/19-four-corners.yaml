description: Four fires close in on the middle.
hint: Start the search from every fire at once.
