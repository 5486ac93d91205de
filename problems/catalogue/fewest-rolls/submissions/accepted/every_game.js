/**
 * @param {number[]} jumps
 * @return {number}
 */
function fewestRolls(jumps) {
  const last = jumps.length - 1;

  // Every square on which a game of exactly `rolls` rolls can stand.
  let squares = new Set([0]);
  // A best route stands on no square twice, so it has at most `last` rolls.
  for (let rolls = 0; rolls <= last; rolls++) {
    if (squares.has(last)) {
      return rolls;
    }
    const next = new Set();
    for (const square of squares) {
      for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
        next.add(jumps[landing] === -1 ? landing : jumps[landing]);
      }
    }
    squares = next;
  }
  return -1;
}
