/**
 * @param {number[][]} board
 * @param {number} k
 * @return {number}
 */
function snakesAndLadders(board, k) {
  // ends[square] is where a roll that lands there ends; there is no square 0.
  const ends = [0];
  [...board].reverse().forEach((row, height) => {
    for (const cell of height % 2 === 1 ? [...row].reverse() : row) {
      ends.push(cell === -1 ? ends.length : cell);
    }
  });
  const last = ends.length - 1;

  const rolls = new Array(last + 1).fill(-1);
  rolls[1] = 0;
  const queue = [1];
  for (let head = 0; head < queue.length; head++) {
    const square = queue[head];
    for (let landing = square + 1; landing <= Math.min(square + k, last); landing++) {
      const end = ends[landing];
      if (rolls[end] === -1) {
        rolls[end] = rolls[square] + 1;
        queue.push(end);
      }
    }
  }
  return rolls[last];
}
