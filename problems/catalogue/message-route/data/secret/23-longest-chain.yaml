description: 10,000 stations in one chain, in no order.
hint: >-
  The route can hold every station. Do you go through all the links, or copy a whole route, for each
  of them?
