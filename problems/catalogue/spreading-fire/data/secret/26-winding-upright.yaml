description: One line of trees winds up and down, and burns from right to left.
hint: A forest can burn for thousands of minutes. Do you look at the whole map in each of them?
