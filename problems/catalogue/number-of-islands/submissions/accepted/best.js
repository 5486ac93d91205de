/**
 * @param {character[][]} grid
 * @return {number}
 */
function numIslands(grid) {
  function sink(row, column) {
    grid[row][column] = "0";
    const stack = [[row, column]];
    while (stack.length > 0) {
      const [y, x] = stack.pop();
      for (const [r, c] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
        // A cell that is off the map reads as undefined.
        if (grid[r]?.[c] === "1") {
          // Sunk as it is pushed, so that it is pushed only once.
          grid[r][c] = "0";
          stack.push([r, c]);
        }
      }
    }
  }

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      if (grid[row][column] === "1") {
        islands++;
        sink(row, column);
      }
    }
  }
  return islands;
}
