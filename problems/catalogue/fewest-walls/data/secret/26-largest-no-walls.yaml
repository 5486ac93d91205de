description: All 10,000 cells cost nothing.
hint: Queue a cell again only if its count has become smaller, not if it is equal.
