/**
 * @param {number[][]} points
 * @return {number}
 */
function minCostConnectPoints(points) {
  const n = points.length;
  const connected = new Array(n).fill(false);
  // For each loose pin, its shortest wire to a connected one.
  const shortest = new Array(n).fill(Infinity);
  shortest[0] = 0;
  let total = 0;
  for (let step = 0; step < n; step++) {
    let nearest = -1;
    for (let pin = 0; pin < n; pin++) {
      if (!connected[pin] && (nearest < 0 || shortest[pin] < shortest[nearest])) {
        nearest = pin;
      }
    }
    connected[nearest] = true;
    total += shortest[nearest];
    const [x, y] = points[nearest];
    for (let pin = 0; pin < n; pin++) {
      const length = Math.abs(points[pin][0] - x) + Math.abs(points[pin][1] - y);
      shortest[pin] = Math.min(shortest[pin], length);
    }
  }
  return total;
}
