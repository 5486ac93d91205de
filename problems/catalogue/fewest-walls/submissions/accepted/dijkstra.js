/**
 * @param {string[]} grid
 * @return {number}
 */
function fewestWalls(grid) {
  const steps = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  const height = grid.length;
  const width = grid[0].length;

  // A cell costs the same from every side, so its first offer is its best.
  const seen = Array.from({ length: height }, () => new Array(width).fill(false));
  seen[0][0] = true;
  // The judge provides PriorityQueue, from datastructures-js.
  const heap = new PriorityQueue((a, b) => a.walls - b.walls);
  heap.enqueue({ walls: grid[0][0] === "#" ? 1 : 0, row: 0, column: 0 });
  while (true) {
    const { walls, row, column } = heap.dequeue();
    if (row === height - 1 && column === width - 1) {
      return walls;
    }
    for (const [down, right] of steps) {
      const r = row + down;
      const c = column + right;
      if (r >= 0 && r < height && c >= 0 && c < width && !seen[r][c]) {
        seen[r][c] = true;
        heap.enqueue({ walls: walls + (grid[r][c] === "#" ? 1 : 0), row: r, column: c });
      }
    }
  }
}
