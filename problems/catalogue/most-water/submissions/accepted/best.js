/**
 * @param {number[]} height
 * @return {number}
 */
function maxArea(height) {
  let left = 0;
  let right = height.length - 1;
  let best = 0;
  while (left < right) {
    best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    // The shorter wall can hold no more with any nearer partner.
    if (height[left] < height[right]) {
      left++;
    } else {
      right--;
    }
  }
  return best;
}
