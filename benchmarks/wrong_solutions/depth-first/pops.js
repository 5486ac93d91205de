var snakesAndLadders = function (board) {
  const rows = [...board].reverse().map((row, i) => (i % 2 ? [...row].reverse() : row));
  const flat = [0, ...rows.flat()];
  const end = flat.length - 1;
  const seen = new Set([1]);
  const queue = [[1, 0]];
  while (queue.length) {
    const [at, count] = queue.pop();
    if (at === end) return count;
    for (const roll of [1, 2, 3, 4, 5, 6]) {
      const spot = at + roll;
      if (spot > end) continue;
      const next = flat[spot] === -1 ? spot : flat[spot];
      if (seen.has(next)) continue;
      seen.add(next);
      queue.push([next, count + 1]);
    }
  }
  return -1;
};
