description: One roll wins on the longest track.
hint: Is landing on the last square the only way to finish?
