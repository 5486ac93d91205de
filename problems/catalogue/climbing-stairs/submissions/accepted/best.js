/**
 * @param {number} n
 * @return {number}
 */
function climbStairs(n) {
  // The ways to reach the floor, and the first stair.
  let below = 1;
  let here = 1;
  for (let stair = 2; stair <= n; stair++) {
    [below, here] = [here, below + here];
  }
  return here;
}
