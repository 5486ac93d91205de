/**
 * @param {number[]} nums
 * @return {number[]}
 */
function productExceptSelf(nums) {
  const answer = [];
  let before = 1;
  for (const number of nums) {
    answer.push(before);
    before *= number;
  }
  let after = 1;
  for (let i = nums.length - 1; i >= 0; i--) {
    answer[i] *= after;
    after *= nums[i];
  }
  return answer;
}
