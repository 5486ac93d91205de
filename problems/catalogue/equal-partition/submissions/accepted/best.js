/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canPartition(nums) {
  const sum = nums.reduce((total, weight) => total + weight, 0);
  if (sum % 2 !== 0) {
    return false;
  }
  const half = sum / 2;
  const reachable = new Array(half + 1).fill(false);
  reachable[0] = true;
  for (const weight of nums) {
    // Downwards, so that no total builds on one that already holds this item.
    for (let total = half; total >= weight; total--) {
      reachable[total] ||= reachable[total - weight];
    }
  }
  return reachable[half];
}
