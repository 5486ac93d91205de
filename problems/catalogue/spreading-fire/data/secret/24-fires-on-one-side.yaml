description: Thousands of fires, and a strip of trees along the right edge that has none.
hint: One search from each fire is too slow. Can one search serve them all?
