/**
 * @param {number} n
 * @param {number[][]} flights
 * @param {number} src
 * @param {number} dst
 * @param {number} k
 * @return {number}
 */
function findCheapestPrice(n, flights, src, dst, k) {
  const lowest = new Array(n).fill(Infinity);
  lowest[src] = 0;
  for (let round = 0; round <= k; round++) {
    // Reading the old prices keeps a trip from gaining two flights in one round.
    const before = [...lowest];
    for (const [start, end, price] of flights) {
      lowest[end] = Math.min(lowest[end], before[start] + price);
    }
  }
  return lowest[dst] === Infinity ? -1 : lowest[dst];
}
