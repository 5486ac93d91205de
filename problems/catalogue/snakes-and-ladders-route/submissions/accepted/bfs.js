/**
 * @param {number[][]} board
 * @return {number[]}
 */
function shortestRoute(board) {
  // ends[square] is where a roll that lands there ends; there is no square 0.
  const ends = [0];
  [...board].reverse().forEach((row, height) => {
    for (const cell of height % 2 === 1 ? [...row].reverse() : row) {
      ends.push(cell === -1 ? ends.length : cell);
    }
  });
  const last = ends.length - 1;

  // The square and the roll by which each square was first reached.
  const cameFrom = new Map([[1, null]]);
  const queue = [1];
  for (let head = 0; head < queue.length; head++) {
    const square = queue[head];
    for (let roll = 1; roll <= Math.min(6, last - square); roll++) {
      const end = ends[square + roll];
      if (!cameFrom.has(end)) {
        cameFrom.set(end, { square, roll });
        queue.push(end);
      }
    }
  }

  const route = [];
  for (let step = cameFrom.get(last); step; step = cameFrom.get(step.square)) {
    route.push(step.roll);
  }
  return route.reverse();
}
