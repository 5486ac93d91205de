sample/1:
  description: >-
    Seven pixels of colour 1 are joined to the click. The 1 in row 2, column 3 meets them only at a
    corner, so it keeps its colour, as do those on the right edge.
  input: |
    image = [[1, 1, 0, 0, 1], [0, 1, 1, 0, 1], [0, 1, 0, 1, 0], [1, 1, 0, 2, 1]],
    row = 1,
    column = 1,
    colour = 3
  answer: [[3, 3, 0, 0, 1], [0, 3, 3, 0, 1], [0, 3, 0, 1, 0], [3, 3, 0, 2, 1]]

sample/2:
  description: The patch already has colour 2, so nothing changes.
  input: image = [[2, 2, 0], [0, 2, 1]], row = 0, column = 1, colour = 2
  answer: [[2, 2, 0], [0, 2, 1]]

secret/01-one-pixel:
  description: The smallest image.
  hint: The clicked pixel is painted even if it has no neighbours.
  input: image = [[4]], row = 0, column = 0, colour = 9
  answer: [[9]]

secret/02-one-pixel-same-colour:
  description: The smallest image, already in the new colour.
  hint: Return the image even when there is nothing to paint.
  input: image = [[0]], row = 0, column = 0, colour = 0
  answer: [[0]]

secret/03-lone-pixel:
  description: No neighbour has the clicked colour.
  hint: A patch can be a single pixel. Do you paint it, and only it?
  input: image = [[0, 0, 0], [0, 1, 0], [0, 0, 0]], row = 1, column = 1, colour = 2
  answer: [[0, 0, 0], [0, 2, 0], [0, 0, 0]]

secret/04-one-row:
  description: One row, clicked in the middle.
  hint: Paint spreads both ways, and stops at another colour. Do you keep rows and columns apart?
  input: image = [[1, 0, 1, 1, 1, 0, 1]], row = 0, column = 3, colour = 2
  answer: [[1, 0, 2, 2, 2, 0, 1]]

secret/05-one-column:
  description: One column, clicked in the middle.
  hint: Paint spreads both ways, and stops at another colour. Do you keep rows and columns apart?
  input: image = [[1], [0], [1], [1], [1], [0], [1]], row = 3, column = 0, colour = 2
  answer: [[1], [0], [2], [2], [2], [0], [1]]

secret/06-from-the-last-corner:
  description: One colour, clicked at the bottom right.
  hint: Paint goes up and left too, as far as row 0 and column 0. And 0 is a colour like any other.
  input: image = [[3, 3, 3, 3], [3, 3, 3, 3], [3, 3, 3, 3]], row = 2, column = 3, colour = 0
  answer: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]

secret/07-zero-is-the-old-colour:
  description: The patch has colour 0.
  hint: >-
    Colour 0 is not a background or a wall: it can be repainted.
  input: image = [[0, 0, 1], [0, 1, 0], [0, 0, 0]], row = 0, column = 0, colour = 5
  answer: [[5, 5, 1], [5, 1, 5], [5, 5, 5]]

secret/08-same-colour-patch:
  description: A patch with loops that already has the new colour.
  hint: If painting changes nothing, what tells you that a pixel has been visited?
  input: image = [[5, 5, 0], [5, 5, 5], [0, 5, 5]], row = 1, column = 1, colour = 5
  answer: [[5, 5, 0], [5, 5, 5], [0, 5, 5]]

secret/09-same-colour-pair:
  description: Two pixels that already have the new colour.
  hint: If painting changes nothing, two neighbours can send you back and forth for ever.
  input: image = [[1, 1]], row = 0, column = 1, colour = 1
  answer: [[1, 1]]

secret/10-chessboard:
  description: Equal colours meet only at corners.
  hint: Pixels that meet only at a corner do not touch.
  input: |
    image = [[1, 0, 1, 0], [0, 1, 0, 1], [1, 0, 1, 0], [0, 1, 0, 1]],
    row = 1,
    column = 1,
    colour = 2
  answer: [[1, 0, 1, 0], [0, 2, 0, 1], [1, 0, 1, 0], [0, 1, 0, 1]]

secret/11-diagonal-fence:
  description: A diagonal line cuts the image in two.
  hint: Paint cannot slip between two pixels that meet at a corner.
  input: |
    image = [[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0]],
    row = 0,
    column = 0,
    colour = 2
  answer: [[2, 2, 2, 1], [2, 2, 1, 0], [2, 1, 0, 0], [1, 0, 0, 0]]

secret/12-left-and-right-edges:
  description: The same colour lies along both side edges.
  hint: The image does not wrap round. What does column -1 mean in your language?
  input: image = [[1, 0, 1], [1, 0, 1]], row = 0, column = 0, colour = 2
  answer: [[2, 0, 1], [2, 0, 1]]

secret/13-top-and-bottom-edges:
  description: The same colour lies along the top and the bottom.
  hint: The image does not wrap round. What does row -1 mean in your language?
  input: image = [[1, 1], [0, 0], [1, 1]], row = 0, column = 1, colour = 2
  answer: [[2, 2], [0, 0], [1, 1]]

secret/14-end-of-a-row:
  description: One row ends with the colour that starts the next.
  hint: If you number the pixels in one list, the end of a row must not touch the start of the next.
  input: image = [[0, 0, 1], [1, 0, 0]], row = 0, column = 2, colour = 4
  answer: [[0, 0, 4], [1, 0, 0]]

secret/15-ring-with-an-island:
  description: A ring around an island of its own colour.
  hint: A pixel of the right colour is painted only if it is joined to the click.
  input: |
    image = [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 0, 1, 0, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]],
    row = 4,
    column = 2,
    colour = 3
  answer: [[3, 3, 3, 3, 3], [3, 0, 0, 0, 3], [3, 0, 1, 0, 3], [3, 0, 0, 0, 3], [3, 3, 3, 3, 3]]

secret/16-new-colour-in-the-way:
  description: A stripe of the new colour divides the old.
  hint: >-
    Pixels that had the new colour from the start are not part of the patch, and paint does not pass
    through them.
  input: image = [[1, 1, 2, 1, 1], [1, 1, 2, 1, 1]], row = 1, column = 0, colour = 2
  answer: [[2, 2, 2, 1, 1], [2, 2, 2, 1, 1]]

secret/17-several-other-colours:
  description: The patch borders on many colours.
  hint: Spread only to pixels of the clicked colour, not to all that differ from the new one.
  input: image = [[1, 2, 3, 4], [1, 1, 5, 6], [7, 1, 8, 9]], row = 1, column = 1, colour = 0
  answer: [[0, 2, 3, 4], [0, 0, 5, 6], [7, 0, 8, 9]]

secret/18-spiral:
  description: A spiral, clicked at its inner end.
  hint: A patch can turn in every direction, so a sweep or two over the image is not enough.
  input: |
    image = [[1, 1, 1, 1, 1, 1, 1],
             [0, 0, 0, 0, 0, 0, 1],
             [1, 1, 1, 1, 1, 0, 1],
             [1, 0, 0, 0, 1, 0, 1],
             [1, 0, 1, 1, 1, 0, 1],
             [1, 0, 0, 0, 0, 0, 1],
             [1, 1, 1, 1, 1, 1, 1]],
    row = 4,
    column = 2,
    colour = 4
  answer: |
    [[4, 4, 4, 4, 4, 4, 4],
     [0, 0, 0, 0, 0, 0, 4],
     [4, 4, 4, 4, 4, 0, 4],
     [4, 0, 0, 0, 4, 0, 4],
     [4, 0, 4, 4, 4, 0, 4],
     [4, 0, 0, 0, 0, 0, 4],
     [4, 4, 4, 4, 4, 4, 4]]

secret/19-row-is-not-column:
  description: Every pixel differs, and the click is off the diagonal.
  hint: >-
    The click is at image[row][column]: the row comes first.
  input: image = [[0, 1, 2], [3, 4, 5], [6, 7, 8]], row = 0, column = 2, colour = 9
  answer: [[0, 1, 9], [3, 4, 5], [6, 7, 8]]

secret/20-largest-from-a-corner:
  description: The largest image, all one colour.
  hint: Can a pixel join your queue more than once? Mark it as it joins, not as it leaves.
  make: ([[0] * 50] * 50, 0, 0, 9)

secret/21-largest-from-the-middle:
  description: The largest image, all one colour, clicked in the middle.
  hint: Can a pixel join your queue more than once? Mark it as it joins, not as it leaves.
  make: ([[9] * 50] * 50, 24, 25, 0)

secret/22-largest-same-colour:
  description: The largest image, already in the new colour.
  hint: If painting changes nothing, what tells you that a pixel has been visited?
  make: ([[6] * 50] * 50, 49, 49, 6)

secret/23-long-winding-patch:
  description: One winding line of 1,275 pixels, clicked at its far end.
  hint: A pixel can be over a thousand steps from the click. Do you cap the steps or the depth?
  make: (([[7] * 50, [8] * 49 + [7], [7] * 50, [7] + [8] * 49] * 13)[:50], 49, 49, 1)

secret/24-widest-row:
  description: One row of 50 pixels.
  hint: >-
    The image need not be square: test rows against its height and columns against its width.
  input: |
    image = [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
      2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]],
    row = 0,
    column = 49,
    colour = 3
  answer: |
    [[3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
      3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]]

secret/25-tallest-column:
  description: One column of 50 pixels.
  hint: >-
    The image need not be square: test rows against its height and columns against its width.
  input: |
    image = [[2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2],
             [2]],
    row = 49,
    column = 0,
    colour = 3
  answer: |
    [[3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3],
     [3]]

secret/26-same-colour-beside-another:
  description: A patch that already has the new colour, beside a pixel that does not.
  hint: If the new colour is the old one, return the image as it is, other colours and all.
  input: image = [[2, 1], [2, 2]], row = 0, column = 0, colour = 2
  answer: [[2, 1], [2, 2]]

secret/27-hook-among-patches:
  description: A hook-shaped patch, which meets others of its colour at corners.
  hint: Follow the patch round every bend, but never across a corner.
  input: |
    image = [[3, 2, 2, 3, 3, 2, 3, 2],
             [2, 2, 2, 2, 3, 2, 3, 2],
             [2, 2, 3, 3, 2, 2, 2, 2],
             [2, 2, 2, 2, 3, 2, 2, 3],
             [2, 2, 3, 3, 3, 3, 2, 2],
             [2, 2, 3, 3, 3, 3, 3, 2],
             [3, 2, 3, 3, 2, 2, 3, 3],
             [3, 2, 3, 2, 2, 3, 2, 2],
             [2, 2, 2, 3, 3, 2, 3, 3],
             [3, 3, 3, 2, 2, 2, 2, 3],
             [2, 2, 2, 2, 2, 2, 2, 3],
             [3, 3, 3, 3, 2, 3, 2, 2],
             [2, 2, 3, 3, 3, 2, 3, 3],
             [2, 2, 2, 2, 2, 2, 3, 2]],
    row = 6,
    column = 3,
    colour = 2

secret/28-staircase-on-the-edge:
  description: A patch runs like a staircase to the bottom edge of a speckled image.
  hint: The patch can lie against an edge, and far from the top left. Do you test all four bounds?
  input: |
    image = [[9, 9, 8, 9, 9, 9, 9, 8, 8, 8, 8, 9, 9, 8, 9, 9, 8, 8, 8, 8, 9],
             [8, 8, 9, 8, 9, 9, 8, 9, 8, 8, 9, 9, 9, 8, 9, 9, 9, 8, 8, 9, 8],
             [8, 9, 9, 9, 8, 8, 8, 8, 9, 8, 9, 9, 8, 9, 8, 9, 9, 9, 9, 8, 8],
             [9, 8, 9, 8, 8, 8, 9, 8, 8, 9, 9, 8, 9, 8, 9, 9, 9, 9, 8, 9, 8],
             [8, 9, 8, 8, 8, 8, 8, 9, 9, 8, 9, 8, 8, 8, 9, 9, 9, 8, 9, 8, 8],
             [9, 9, 9, 9, 8, 8, 8, 9, 9, 9, 8, 9, 8, 9, 9, 9, 9, 9, 9, 8, 9],
             [9, 8, 8, 8, 9, 8, 8, 9, 9, 8, 9, 8, 8, 9, 9, 8, 8, 8, 8, 9, 8],
             [9, 8, 8, 9, 8, 8, 8, 9, 8, 9, 8, 9, 9, 9, 9, 9, 9, 9, 9, 8, 9],
             [8, 9, 9, 8, 9, 9, 9, 9, 9, 9, 8, 9, 9, 9, 9, 8, 9, 9, 9, 9, 8],
             [8, 9, 8, 9, 8, 9, 9, 8, 8, 8, 9, 9, 8, 9, 8, 8, 8, 8, 8, 8, 9],
             [8, 8, 8, 8, 8, 9, 8, 8, 8, 8, 8, 9, 9, 8, 9, 8, 8, 8, 8, 9, 8],
             [9, 9, 9, 8, 8, 9, 9, 9, 9, 9, 8, 8, 8, 9, 9, 8, 8, 8, 9, 8, 9],
             [9, 9, 8, 9, 8, 9, 9, 8, 9, 9, 9, 9, 8, 8, 9, 8, 9, 8, 8, 8, 8],
             [8, 9, 9, 8, 8, 8, 8, 8, 9, 8, 8, 8, 9, 9, 9, 9, 8, 8, 9, 9, 8],
             [9, 8, 9, 9, 8, 9, 8, 8, 8, 9, 8, 8, 8, 9, 9, 9, 9, 9, 9, 8, 9],
             [8, 8, 8, 8, 9, 8, 9, 9, 9, 8, 8, 8, 9, 9, 9, 9, 8, 9, 8, 8, 8],
             [9, 8, 9, 8, 9, 8, 8, 9, 8, 8, 9, 9, 9, 8, 8, 8, 8, 9, 9, 9, 8],
             [8, 9, 8, 9, 8, 9, 9, 9, 9, 9, 8, 8, 8, 9, 8, 8, 9, 8, 8, 9, 8],
             [8, 8, 9, 8, 8, 8, 8, 8, 8, 9, 9, 8, 9, 9, 8, 8, 9, 9, 8, 9, 8],
             [9, 9, 9, 9, 8, 8, 8, 8, 9, 8, 8, 8, 8, 8, 9, 9, 9, 8, 8, 9, 9],
             [8, 8, 8, 9, 9, 8, 9, 9, 8, 8, 9, 9, 8, 9, 9, 8, 8, 9, 8, 8, 9],
             [8, 8, 9, 9, 9, 8, 8, 8, 9, 9, 8, 8, 8, 9, 9, 9, 8, 9, 9, 8, 8],
             [9, 9, 9, 9, 9, 8, 8, 9, 9, 8, 9, 8, 9, 9, 9, 8, 8, 8, 8, 8, 8]],
    row = 19,
    column = 16,
    colour = 8
