description: One colour, clicked at the bottom right.
hint: Paint goes up and left too, as far as row 0 and column 0. And 0 is a colour like any other.
