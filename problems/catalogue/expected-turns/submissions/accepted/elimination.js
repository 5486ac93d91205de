/**
 * @param {number[]} jumps
 * @return {number}
 */
function expectedTurns(jumps) {
  const n = jumps.length;
  const last = n - 1;

  const forward = jumps.map(() => []);
  const backward = jumps.map(() => []);
  for (let square = 0; square < last; square++) {
    for (let landing = square + 1; landing <= square + 6; landing++) {
      let end = square;
      if (landing <= last) {
        end = jumps[landing] === -1 ? landing : jumps[landing];
      }
      forward[square].push(end);
      backward[end].push(square);
    }
  }
  const inPlay = reachable(0, forward);
  const canFinish = reachable(last, backward);
  if (![...inPlay].every((square) => canFinish.has(square))) {
    return -1;
  }

  // 6 E[square] - (the sum of E[end]) = 6, with the right-hand side in column n.
  // The last square, and any that is not in play, gets 6 E[square] = 0.
  const rows = jumps.map(() => new Float64Array(n + 1));
  rows.forEach((row, square) => {
    row[square] = 6;
    if (inPlay.has(square)) {
      for (const end of forward[square]) {
        row[end] -= 1;
        row[n] += 1;
      }
    }
  });

  // Clear the columns from the last down, until the first row holds only E[0].
  for (let pivot = last; pivot > 0; pivot--) {
    for (const row of rows.slice(0, pivot)) {
      const factor = row[pivot] / rows[pivot][pivot];
      for (let column = 0; column <= n; column++) {
        row[column] -= factor * rows[pivot][column];
      }
    }
  }
  return rows[0][n] / rows[0][0];
}

function reachable(start, arrows) {
  // A loop over a set also meets what is added on the way, so the set is its own queue.
  const seen = new Set([start]);
  for (const square of seen) {
    for (const end of arrows[square]) {
      seen.add(end);
    }
  }
  return seen;
}
