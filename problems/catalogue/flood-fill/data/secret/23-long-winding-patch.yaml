description: One winding line of 1,275 pixels, clicked at its far end.
hint: A pixel can be over a thousand steps from the click. Do you cap the steps or the depth?
