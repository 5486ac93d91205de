description: The winning ladder lies between two walls, and only a snake leads there.
hint: Is going down a snake always a loss?
