description: The largest forest, with thousands of fires that can each reach every tree.
hint: One search from each fire is too slow. Can one search serve them all?
