/**
 * @param {number} n
 * @return {number[]}
 */
function countBits(n) {
  const ones = new Array(n + 1).fill(0);
  for (let number = 1; number <= n; number++) {
    // All its digits but the last, and then the last.
    ones[number] = ones[number >> 1] + (number & 1);
  }
  return ones;
}
