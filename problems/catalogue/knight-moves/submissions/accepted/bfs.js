const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/**
 * @param {number} rows
 * @param {number} columns
 * @param {number[]} knight
 * @param {number[]} target
 * @return {number}
 */
function knightMoves(rows, columns, knight, target) {
  // Every jump is one move, so the first visit to a square is by the fewest moves.
  const moves = Array.from({ length: rows }, () => new Array(columns).fill(-1));
  moves[knight[0]][knight[1]] = 0;
  const queue = [knight];
  for (let head = 0; head < queue.length; head++) {
    const [fromY, fromX] = queue[head];
    if (fromY === target[0] && fromX === target[1]) {
      return moves[fromY][fromX];
    }
    for (const [down, right] of JUMPS) {
      const y = fromY + down;
      const x = fromX + right;
      if (0 <= y && y < rows && 0 <= x && x < columns && moves[y][x] === -1) {
        moves[y][x] = moves[fromY][fromX] + 1;
        queue.push([y, x]);
      }
    }
  }
  return -1;
}
