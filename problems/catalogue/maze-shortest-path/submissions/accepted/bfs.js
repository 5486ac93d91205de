/**
 * @param {string[]} maze
 * @return {number}
 */
function shortestPath(maze) {
  const rows = maze.length;
  const columns = maze[0].length;
  const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  const startY = maze.findIndex((line) => line.includes("S"));
  const startX = maze[startY].indexOf("S");

  // Every step costs the same, so the first visit to a cell is by the fewest steps.
  const steps = maze.map(() => new Array(columns).fill(-1));
  steps[startY][startX] = 0;
  const queue = [[startY, startX]];
  for (let head = 0; head < queue.length; head++) {
    const [fromY, fromX] = queue[head];
    if (maze[fromY][fromX] === "E") {
      return steps[fromY][fromX];
    }
    for (const [down, right] of moves) {
      const y = fromY + down;
      const x = fromX + right;
      const isInside = 0 <= y && y < rows && 0 <= x && x < columns;
      if (isInside && maze[y][x] !== "#" && steps[y][x] === -1) {
        steps[y][x] = steps[fromY][fromX] + 1;
        queue.push([y, x]);
      }
    }
  }
  return -1;
}
