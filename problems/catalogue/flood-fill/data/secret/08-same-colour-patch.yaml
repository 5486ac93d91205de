description: A patch with loops that already has the new colour.
hint: If painting changes nothing, what tells you that a pixel has been visited?
