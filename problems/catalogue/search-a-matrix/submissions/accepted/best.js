/**
 * @param {number[][]} matrix
 * @param {number} target
 * @return {boolean}
 */
function searchMatrix(matrix, target) {
  const columns = matrix[0].length;
  // Positions in reading order.
  let low = 0;
  let high = matrix.length * columns - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const number = matrix[Math.floor(middle / columns)][middle % columns];
    if (number === target) return true;
    if (number < target) {
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  return false;
}
