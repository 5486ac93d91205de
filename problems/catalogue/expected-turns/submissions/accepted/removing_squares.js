/**
 * @param {number[]} jumps
 * @return {number}
 */
function expectedTurns(jumps) {
  const last = jumps.length - 1;

  // A move from a square takes turns[square] on average, and ends by chance[square].
  const turns = new Array(last).fill(1);
  const chance = turns.map(() => new Float64Array(last + 1));
  for (let square = 0; square < last; square++) {
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      chance[square][jumps[landing] === -1 ? landing : jumps[landing]] += 1 / 6;
    }
  }

  // Whether a move from the square can fall into a part of the track that has no way out.
  const isDoomed = new Array(last).fill(false);
  for (let gone = last - 1; gone >= 0; gone--) {
    // Moves that stay on the square are repeated until one leaves it.
    const exits = [...Array(gone).keys(), last];
    const leaving = exits.reduce((sum, end) => sum + chance[gone][end], 0);
    isDoomed[gone] ||= leaving === 0;
    for (let square = 0; square < gone; square++) {
      if (chance[square][gone] === 0) {
        continue;
      }
      if (isDoomed[gone]) {
        isDoomed[square] = true;
        continue;
      }
      const share = chance[square][gone] / leaving;
      turns[square] += share * turns[gone];
      for (const end of exits) {
        chance[square][end] += share * chance[gone][end];
      }
    }
  }
  return isDoomed[0] ? -1 : turns[0] / chance[0][last];
}
