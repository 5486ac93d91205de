/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
function spiralOrder(matrix) {
  let [top, bottom] = [0, matrix.length - 1];
  let [left, right] = [0, matrix[0].length - 1];
  const order = [];
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) {
      order.push(matrix[top][column]);
    }
    for (let row = top + 1; row <= bottom; row++) {
      order.push(matrix[row][right]);
    }
    // A single row or column has no way back.
    if (top < bottom && left < right) {
      for (let column = right - 1; column >= left; column--) {
        order.push(matrix[bottom][column]);
      }
      for (let row = bottom - 1; row > top; row--) {
        order.push(matrix[row][left]);
      }
    }
    top++;
    bottom--;
    left++;
    right--;
  }
  return order;
}
