const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/**
 * @param {number} rows
 * @param {number} columns
 * @param {number[]} knight
 * @param {number[]} target
 * @return {number}
 */
function knightMoves(rows, columns, knight, target) {
  // A square is known by one number, as a Set compares arrays by identity.
  const start = knight[0] * columns + knight[1];
  const goal = target[0] * columns + target[1];
  if (start === goal) {
    return 0;
  }
  let near = new Set([start]);
  let far = new Set([goal]);
  const seen = new Set([start, goal]);
  for (let moves = 1; near.size > 0 && far.size > 0; moves++) {
    // A jump can be made backward, so either front may grow. The smaller costs less.
    if (near.size > far.size) {
      [near, far] = [far, near];
    }
    const grown = new Set();
    for (const square of near) {
      for (const [down, right] of JUMPS) {
        const y = Math.floor(square / columns) + down;
        const x = (square % columns) + right;
        if (y < 0 || y >= rows || x < 0 || x >= columns) {
          continue;
        }
        const landing = y * columns + x;
        if (far.has(landing)) {
          return moves;
        }
        if (!seen.has(landing)) {
          seen.add(landing);
          grown.add(landing);
        }
      }
    }
    near = grown;
  }
  return -1;
}
