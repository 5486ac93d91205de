description: The same colour lies along the top and the bottom.
hint: The image does not wrap round. What does row -1 mean in your language?
