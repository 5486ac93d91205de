/**
 * @param {number} n
 * @param {number[][]} rivals
 * @return {boolean}
 */
function canSplit(n, rivals) {
  const rivalsOf = Array.from({ length: n }, () => []);
  for (const [a, b] of rivals) {
    rivalsOf[a].push(b);
    rivalsOf[b].push(a);
  }

  const team = new Array(n).fill(null);
  for (let first = 0; first < n; first++) {
    if (team[first] !== null) {
      continue;
    }
    // Nobody placed so far is linked to this player, so either team will do.
    team[first] = 0;
    const queue = [first];
    for (let head = 0; head < queue.length; head++) {
      const player = queue[head];
      for (const rival of rivalsOf[player]) {
        if (team[rival] === null) {
          team[rival] = 1 - team[player];
          queue.push(rival);
        } else if (team[rival] === team[player]) {
          return false;
        }
      }
    }
  }
  return true;
}
