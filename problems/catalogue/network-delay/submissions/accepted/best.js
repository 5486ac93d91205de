/**
 * @param {number[][]} times
 * @param {number} n
 * @param {number} k
 * @return {number}
 */
function networkDelayTime(times, n, k) {
  const links = Array.from({ length: n + 1 }, () => []);
  for (const [source, target, delay] of times) {
    links[source].push([target, delay]);
  }
  const settled = new Map();
  const heap = new MinPriorityQueue((arrival) => arrival.time);
  heap.enqueue({ time: 0, server: k });
  while (!heap.isEmpty()) {
    const { time, server } = heap.dequeue();
    if (settled.has(server)) {
      continue; // An earlier message got there first.
    }
    settled.set(server, time);
    for (const [target, delay] of links[server]) {
      if (!settled.has(target)) {
        heap.enqueue({ time: time + delay, server: target });
      }
    }
  }
  return settled.size === n ? Math.max(...settled.values()) : -1;
}
