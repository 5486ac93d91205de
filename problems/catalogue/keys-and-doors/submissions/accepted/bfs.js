/**
 * @param {string[]} grid
 * @return {number}
 */
function fewestSteps(grid) {
  const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  const height = grid.length;
  const width = grid[0].length;
  const startRow = grid.findIndex((row) => row.includes("@"));
  const startColumn = grid[startRow].indexOf("@");

  // A state is a cell and the keys in hand. Bit 0 of the keys is a, bit 1 is b, and so on.
  const stateOf = (row, column, keys) => (keys * height + row) * width + column;
  const seen = new Set([stateOf(startRow, startColumn, 0)]);
  const queue = [[startRow, startColumn, 0, 0]];
  for (let head = 0; head < queue.length; head++) {
    const [row, column, keys, steps] = queue[head];
    if (grid[row][column] === ">") {
      return steps;
    }
    for (const [down, right] of moves) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= height || c < 0 || c >= width || grid[r][c] === "#") {
        continue;
      }
      const door = "ABCDEF".indexOf(grid[r][c]);
      if (door !== -1 && !(keys & (1 << door))) {
        continue;
      }
      const key = "abcdef".indexOf(grid[r][c]);
      const held = key === -1 ? keys : keys | (1 << key);
      if (!seen.has(stateOf(r, c, held))) {
        seen.add(stateOf(r, c, held));
        queue.push([r, c, held, steps + 1]);
      }
    }
  }
  return -1;
}
