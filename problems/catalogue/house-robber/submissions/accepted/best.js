/**
 * @param {number[]} nums
 * @return {number}
 */
function rob(nums) {
  // The most coins from the houses so far: without the last of them, and from all.
  let earlier = 0;
  let best = 0;
  for (const coins of nums) {
    [earlier, best] = [best, Math.max(best, earlier + coins)];
  }
  return best;
}
