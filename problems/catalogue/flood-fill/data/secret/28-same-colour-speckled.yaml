description: A larger image of two colours, clicked on the new one.
hint: If the new colour is the old one, return the image as it is, other colours and all.
