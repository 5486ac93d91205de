/**
 * @param {number[]} jumps
 * @return {number}
 */
function fewestRolls(jumps) {
  const last = jumps.length - 1;

  // Every roll costs the same, so the first visit to a square is by the fewest rolls.
  const rolls = new Array(jumps.length).fill(-1);
  rolls[0] = 0;
  const queue = [0];
  for (let head = 0; head < queue.length; head++) {
    const square = queue[head];
    if (square === last) {
      return rolls[square];
    }
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = jumps[landing] === -1 ? landing : jumps[landing];
      if (rolls[end] === -1) {
        rolls[end] = rolls[square] + 1;
        queue.push(end);
      }
    }
  }
  return -1;
}
