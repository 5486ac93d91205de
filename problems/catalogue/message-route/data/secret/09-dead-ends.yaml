description: Branches that lead nowhere.
hint: Print the stations of one route, not all those that the search visited.
