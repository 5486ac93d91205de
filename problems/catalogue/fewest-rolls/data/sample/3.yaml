description: Six snakes in a row all lead back to square 1, and no roll can clear them.
