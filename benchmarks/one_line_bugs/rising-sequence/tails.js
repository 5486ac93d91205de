var longestRising = function (numbers) {
  const tails = [];
  for (const x of numbers) {
    let left = 0;
    let right = tails.length;
    while (left < right) {
      const mid = Math.floor(left + right / 2);
      if (tails[mid] < x) {
        left = mid + 1;
      } else {
        right = mid;
      }
    }
    tails[left] = x;
  }
  return tails.length;
};
