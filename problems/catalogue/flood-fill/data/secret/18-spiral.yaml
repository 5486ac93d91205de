description: A spiral, clicked at its inner end.
hint: A patch can turn in every direction, so a sweep or two over the image is not enough.
