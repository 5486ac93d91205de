/**
 * @param {number[][]} matrix
 * @return {void}
 */
function rotate(matrix) {
  const n = matrix.length;
  // Only above the diagonal: a pair that is swapped twice is back where it began.
  for (let row = 0; row < n; row++) {
    for (let column = row + 1; column < n; column++) {
      [matrix[row][column], matrix[column][row]] = [matrix[column][row], matrix[row][column]];
    }
  }
  for (const cells of matrix) {
    cells.reverse();
  }
}
