description: A ragged patch that already has the new colour.
hint: If the new colour is the old one, return the image as it is, other colours and all.
