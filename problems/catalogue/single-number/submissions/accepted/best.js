/**
 * @param {number[]} nums
 * @return {number}
 */
function singleNumber(nums) {
  let single = 0;
  for (const number of nums) {
    // The second of a pair flips back the bits that the first one flipped.
    single ^= number;
  }
  return single;
}
