/**
 * @param {character[]} tasks
 * @param {number} n
 * @return {number}
 */
function leastInterval(tasks, n) {
  const counts = new Array(26).fill(0);
  for (const task of tasks) {
    counts[task.charCodeAt(0) - "A".charCodeAt(0)]++;
  }
  const most = Math.max(...counts);
  const tied = counts.filter((count) => count === most).length;
  // Every round but the last takes n + 1 minutes. The last has only the most frequent kinds.
  return Math.max((most - 1) * (n + 1) + tied, tasks.length);
}
