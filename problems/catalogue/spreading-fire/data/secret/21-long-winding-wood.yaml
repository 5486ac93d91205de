description: One line of trees winds through the largest forest.
hint: A forest can burn for over 30,000 minutes. Do you look at the whole map in each of them?
