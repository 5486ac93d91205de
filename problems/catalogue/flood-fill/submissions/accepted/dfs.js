/**
 * @param {number[][]} image
 * @param {number} row
 * @param {number} column
 * @param {number} colour
 * @return {number[][]}
 */
function floodFill(image, row, column, colour) {
  const rows = image.length;
  const columns = image[0].length;
  const old = image[row][column];
  // The new paint is the visited mark, which works only if it differs from the old.
  if (old === colour) {
    return image;
  }

  function paint(y, x) {
    if (y < 0 || y >= rows || x < 0 || x >= columns || image[y][x] !== old) {
      return;
    }
    image[y][x] = colour;
    paint(y - 1, x);
    paint(y + 1, x);
    paint(y, x - 1);
    paint(y, x + 1);
  }

  paint(row, column);
  return image;
}
