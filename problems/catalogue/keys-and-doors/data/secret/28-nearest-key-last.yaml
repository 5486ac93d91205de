description: It is better to fetch the far key first.
hint: The nearest key need not be the first to fetch.
