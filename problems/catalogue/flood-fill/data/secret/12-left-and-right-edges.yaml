description: The same colour lies along both side edges.
hint: The image does not wrap round. What does column -1 mean in your language?
