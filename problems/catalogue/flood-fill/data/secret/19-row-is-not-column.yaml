description: Every pixel differs, and the click is off the diagonal.
hint: "The click is at image[row][column]: the row comes first."
