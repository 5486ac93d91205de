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

  // A shortest route to each square that has been reached.
  const routes = new Map([[1, []]]);
  const queue = [1];
  for (let head = 0; head < queue.length; head++) {
    const square = queue[head];
    for (let roll = Math.min(6, last - square); roll >= 1; roll--) {
      const end = ends[square + roll];
      if (!routes.has(end)) {
        routes.set(end, [...routes.get(square), roll]);
        queue.push(end);
      }
    }
  }
  return routes.get(last) ?? [];
}
