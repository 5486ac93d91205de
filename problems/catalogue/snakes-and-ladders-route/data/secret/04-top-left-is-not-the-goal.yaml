description: For odd n the top-left cell is not the last square; here a snake starts on it.
hint: In which corner is the last square, and which way does each row run? Does that depend on n?
