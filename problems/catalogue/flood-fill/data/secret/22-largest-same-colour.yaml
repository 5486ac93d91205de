description: The largest image, already in the new colour.
hint: If painting changes nothing, what tells you that a pixel has been visited?
