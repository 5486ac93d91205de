description: 2,000 nodes with no gaps.
hint: One level can hold nearly a thousand nodes.
