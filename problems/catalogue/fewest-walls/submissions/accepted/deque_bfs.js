/**
 * @param {string[]} grid
 * @return {number}
 */
function fewestWalls(grid) {
  const steps = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  const height = grid.length;
  const width = grid[0].length;
  const walls = Array.from({ length: height }, () => new Array(width).fill(Infinity));
  walls[0][0] = grid[0][0] === "#" ? 1 : 0;

  // JavaScript has no deque, so two arrays are its two ends: this cost, and one wall more.
  let front = [[0, 0]];
  let back = [];
  while (true) {
    if (front.length === 0) {
      [front, back] = [back, []];
    }
    const [row, column] = front.pop();
    if (row === height - 1 && column === width - 1) {
      return walls[row][column];
    }
    for (const [down, right] of steps) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= height || c < 0 || c >= width) {
        continue;
      }
      const cost = grid[r][c] === "#" ? 1 : 0;
      if (walls[row][column] + cost < walls[r][c]) {
        walls[r][c] = walls[row][column] + cost;
        (cost === 0 ? front : back).push([r, c]);
      }
    }
  }
}
