description: Two tasks can be done before a cycle stops the rest.
hint: If even one task can never be done, the answer is an empty list.
