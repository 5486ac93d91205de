description: Two fires share a column of four trees.
hint: All fires spread at once, and each tree is caught by the nearest.
