description: The only ladder uses all 5,000 words.
hint: A ladder can be as long as the list. How much work do you do for each word on it?
