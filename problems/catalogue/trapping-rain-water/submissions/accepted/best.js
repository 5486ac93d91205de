/**
 * @param {number[]} height
 * @return {number}
 */
function trap(height) {
  let left = 0;
  let right = height.length - 1;
  let leftRim = 0;
  let rightRim = 0;
  let water = 0;
  while (left < right) {
    leftRim = Math.max(leftRim, height[left]);
    rightRim = Math.max(rightRim, height[right]);
    // The lower rim sets the level on its side, whatever stands in between.
    if (leftRim < rightRim) {
      water += leftRim - height[left];
      left++;
    } else {
      water += rightRim - height[right];
      right--;
    }
  }
  return water;
}
