description: One link, with the last station first.
hint: A link works in both directions. And the count is of stations, not of links.
