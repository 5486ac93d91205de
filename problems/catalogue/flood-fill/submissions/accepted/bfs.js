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

  const steps = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  image[row][column] = colour;
  const queue = [[row, column]];
  for (let head = 0; head < queue.length; head++) {
    const [fromY, fromX] = queue[head];
    for (const [down, right] of steps) {
      const y = fromY + down;
      const x = fromX + right;
      if (0 <= y && y < rows && 0 <= x && x < columns && image[y][x] === old) {
        image[y][x] = colour;
        queue.push([y, x]);
      }
    }
  }
  return image;
}
