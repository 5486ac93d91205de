description: A patch that already has the new colour, beside a pixel that does not.
hint: If the new colour is the old one, return the image as it is, other colours and all.
