/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number[]}
 */
function twoSum(nums, target) {
  const positionOf = new Map();
  for (const [position, number] of nums.entries()) {
    const partner = target - number;
    if (positionOf.has(partner)) {
      return [positionOf.get(partner), position];
    }
    // Stored after the look-up, so that no entry finds itself.
    positionOf.set(number, position);
  }
  return [];
}
