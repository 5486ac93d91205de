description: The nearer key is the wrong one.
hint: Two routes that hold equally many keys can hold different ones.
