description: Several rolls from one square end on the same square.
hint: When two rolls end on the same square, do both count?
