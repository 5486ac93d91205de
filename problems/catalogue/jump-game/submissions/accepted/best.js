/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canJump(nums) {
  // The frog can get to every stone up to this one.
  let furthest = 0;
  for (let stone = 0; stone < nums.length; stone++) {
    if (stone > furthest) {
      return false;
    }
    furthest = Math.max(furthest, stone + nums[stone]);
  }
  return true;
}
