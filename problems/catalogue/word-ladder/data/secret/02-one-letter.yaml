description: Any two words of one letter are one change apart.
hint: A letter can be replaced by any other, not only by the next.
