/**
 * @param {number[]} heights
 * @return {number}
 */
function largestRectangleArea(heights) {
  let largest = 0;
  const rising = []; // Positions of the bars whose rectangles can still grow to the right.
  for (let right = 0; right <= heights.length; right++) {
    // A last bar of height 0 ends every rectangle.
    const height = heights[right] ?? 0;
    while (rising.length > 0 && heights[rising.at(-1)] >= height) {
      const top = heights[rising.pop()];
      const left = rising.at(-1) ?? -1;
      largest = Math.max(largest, top * (right - left - 1));
    }
    rising.push(right);
  }
  return largest;
}
