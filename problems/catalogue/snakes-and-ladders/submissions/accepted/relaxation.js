/**
 * @param {number[][]} board
 * @return {number}
 */
function snakesAndLadders(board) {
  // jumps[square] is the cell of that square; there is no square 0.
  const jumps = [-1];
  [...board].reverse().forEach((row, height) => {
    jumps.push(...(height % 2 === 1 ? [...row].reverse() : row));
  });
  const last = jumps.length - 1;

  // A snake can improve a square that a sweep has passed, so sweep until nothing changes.
  const rolls = new Array(last + 1).fill(Infinity);
  rolls[1] = 0;
  let changed = true;
  while (changed) {
    changed = false;
    for (let square = 1; square < last; square++) {
      for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
        const end = jumps[landing] === -1 ? landing : jumps[landing];
        if (rolls[square] + 1 < rolls[end]) {
          rolls[end] = rolls[square] + 1;
          changed = true;
        }
      }
    }
  }
  return rolls[last] === Infinity ? -1 : rolls[last];
}
