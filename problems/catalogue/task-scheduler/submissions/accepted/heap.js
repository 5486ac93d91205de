/**
 * @param {character[]} tasks
 * @param {number} n
 * @return {number}
 */
function leastInterval(tasks, n) {
  const counts = new Map();
  for (const task of tasks) {
    counts.set(task, (counts.get(task) ?? 0) + 1);
  }
  const ready = new MaxPriorityQueue();
  for (const count of counts.values()) {
    ready.enqueue(count);
  }
  const cooling = []; // It has at most 26 entries, so shift is cheap.
  let time = 0;
  while (!ready.isEmpty() || cooling.length > 0) {
    if (ready.isEmpty()) {
      time = cooling[0].readyAt;
    }
    if (cooling.length > 0 && cooling[0].readyAt === time) {
      ready.enqueue(cooling.shift().left);
    }
    const left = ready.dequeue() - 1;
    time++;
    if (left > 0) {
      cooling.push({ readyAt: time + n, left });
    }
  }
  return time;
}
