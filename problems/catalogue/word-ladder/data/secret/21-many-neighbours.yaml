description: Many words are one change from the start, and one of them helps.
hint: All the words on one level have the same count.
