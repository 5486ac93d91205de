description: Equal colours meet only at corners.
hint: Pixels that meet only at a corner do not touch.
