description: The patch has colour 0.
hint: "Colour 0 is not a background or a wall: it can be repainted."
