/**
 * @param {number} m
 * @param {number} n
 * @return {number}
 */
function uniquePaths(m, n) {
  const paths = new Array(n).fill(1);
  for (let row = 1; row < m; row++) {
    for (let column = 1; column < n; column++) {
      // This entry still holds the square above. The one before is already in this row.
      paths[column] += paths[column - 1];
    }
  }
  return paths[n - 1];
}
