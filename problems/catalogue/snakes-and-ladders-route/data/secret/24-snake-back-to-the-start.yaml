description: A snake leads back to square 1, where every route begins.
hint: Can square 1 get a link to a square before it? When does your walk back stop?
