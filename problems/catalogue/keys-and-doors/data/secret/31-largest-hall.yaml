description: Six keys are spread over a large hall, and all are needed.
hint: Only which keys you hold matters, not the order in which you found them.
