var snakesAndLadders = function (board) {
  const rows = [...board].reverse().map((row, i) => (i % 2 ? [...row].reverse() : row));
  const flat = [0, ...rows.flat()];
  const end = flat.length - 1;
  const seen = new Set();
  const counts = new Map([[1, 0]]);
  const queue = [1];
  while (queue.length) {
    const at = queue.shift();
    if (at === end) return counts.get(at);
    if (seen.has(at)) continue;
    seen.add(at);
    for (const roll of [1, 2, 3, 4, 5, 6]) {
      const spot = at + roll;
      if (spot > end) continue;
      const next = flat[spot] === -1 ? spot : flat[spot];
      if (seen.has(next)) continue;
      counts.set(next, counts.get(at) + 1);
      queue.push(next);
    }
  }
  return -1;
};
