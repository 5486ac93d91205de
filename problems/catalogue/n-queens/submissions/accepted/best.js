/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
  const boards = [];
  const queens = new Array(n); // The column of each row's queen.
  const columns = new Array(n).fill(false);
  // Along a diagonal, either row - column or row + column stays the same.
  const differences = new Array(2 * n - 1).fill(false);
  const sums = new Array(2 * n - 1).fill(false);

  function place(row) {
    if (row === n) {
      boards.push(queens.map((column) => ".".repeat(column) + "Q" + ".".repeat(n - 1 - column)));
      return;
    }
    for (let column = 0; column < n; column++) {
      const difference = row - column + n - 1;
      const sum = row + column;
      if (columns[column] || differences[difference] || sums[sum]) {
        continue;
      }
      queens[row] = column;
      columns[column] = differences[difference] = sums[sum] = true;
      place(row + 1);
      columns[column] = differences[difference] = sums[sum] = false;
    }
  }

  place(0);
  return boards;
}
