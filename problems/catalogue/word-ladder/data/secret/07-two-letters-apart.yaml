description: The end is listed, but nothing leads to it.
hint: A change replaces exactly one letter.
