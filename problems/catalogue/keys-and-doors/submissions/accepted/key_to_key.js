/**
 * @param {string[]} grid
 * @return {number}
 */
function fewestSteps(grid) {
  // One string, with walls all round, so that a place is one number and needs no bounds test.
  const stride = grid[0].length + 1;
  const cells = "#".repeat(stride) + grid.join("#") + "#".repeat(stride + 1);
  const known = new Map();

  // Walks to the exit, or to a new key and on from there. Bit 0 of the keys is a.
  function toExit(origin, keys) {
    const state = keys * cells.length + origin;
    if (known.has(state)) {
      return known.get(state);
    }
    let best = Infinity;
    const steps = new Array(cells.length).fill(-1);
    steps[origin] = 0;
    const queue = [origin];
    for (let head = 0; head < queue.length; head++) {
      const place = queue[head];
      if (cells[place] === ">") {
        best = Math.min(best, steps[place]);
        break;
      }
      const door = "ABCDEF".indexOf(cells[place]);
      if (door !== -1 && !(keys & (1 << door))) {
        continue;
      }
      const key = "abcdef".indexOf(cells[place]);
      if (key !== -1 && !(keys & (1 << key))) {
        best = Math.min(best, steps[place] + toExit(place, keys | (1 << key)));
        continue;
      }
      for (const neighbour of [place - stride, place + stride, place - 1, place + 1]) {
        if (steps[neighbour] === -1 && cells[neighbour] !== "#") {
          steps[neighbour] = steps[place] + 1;
          queue.push(neighbour);
        }
      }
    }
    known.set(state, best);
    return best;
  }

  const best = toExit(cells.indexOf("@"), 0);
  return best === Infinity ? -1 : best;
}
