description: Every node has the same value.
hint: Different nodes may hold the same value, and each belongs in the answer.
