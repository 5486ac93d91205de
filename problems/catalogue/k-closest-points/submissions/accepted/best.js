/**
 * @param {number[][]} points
 * @param {number} k
 * @return {number[][]}
 */
function kClosest(points, k) {
  const closest = new MaxPriorityQueue(([x, y]) => x * x + y * y); // The furthest point is on top.
  for (const point of points) {
    closest.enqueue(point);
    if (closest.size() > k) closest.dequeue();
  }
  return closest.toArray();
}
