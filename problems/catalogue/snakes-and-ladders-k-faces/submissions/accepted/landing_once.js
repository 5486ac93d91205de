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

  // skip[square] is the square itself until a roll lands on it, and then a later one.
  const skip = Array.from({ length: last + 2 }, (_, square) => square);
  function firstUnused(square) {
    while (skip[square] !== square) {
      skip[square] = skip[skip[square]]; // Halves the way for the next call.
      square = skip[square];
    }
    return square;
  }

  const rolls = new Array(last + 1).fill(-1);
  rolls[1] = 0;
  const queue = [1];
  for (let head = 0; head < queue.length; head++) {
    const square = queue[head];
    let landing = firstUnused(square + 1);
    while (landing <= Math.min(square + k, last)) {
      skip[landing] = landing + 1;
      const end = ends[landing];
      if (rolls[end] === -1) {
        rolls[end] = rolls[square] + 1;
        queue.push(end);
      }
      landing = firstUnused(landing);
    }
  }
  return rolls[last];
}
