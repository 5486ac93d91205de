/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number[]}
 */
function maxSlidingWindow(nums, k) {
  // From `front` on, the places that could still be a window's largest. Their numbers fall.
  // Moving `front` avoids shift(), which may copy the whole array.
  const candidates = [];
  let front = 0;
  const answer = [];
  for (let place = 0; place < nums.length; place++) {
    if (front < candidates.length && candidates[front] === place - k) front++;
    while (front < candidates.length && nums[candidates.at(-1)] <= nums[place]) {
      candidates.pop();
    }
    candidates.push(place);
    if (place >= k - 1) answer.push(nums[candidates[front]]);
  }
  return answer;
}
