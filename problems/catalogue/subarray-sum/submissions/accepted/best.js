/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function subarraySum(nums, k) {
  // Before the first day, the total is 0.
  const timesSeen = new Map([[0, 1]]);
  let total = 0;
  let stretches = 0;
  for (const number of nums) {
    total += number;
    stretches += timesSeen.get(total - k) ?? 0;
    timesSeen.set(total, (timesSeen.get(total) ?? 0) + 1);
  }
  return stretches;
}
