description: A wall of six snakes, and one ladder that crosses it.
hint: Can a track be won although some stretch of it cannot be walked?
