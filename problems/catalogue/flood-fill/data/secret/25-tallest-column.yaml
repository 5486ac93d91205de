description: One column of 50 pixels.
hint: "The image need not be square: test rows against its height and columns against its width."
