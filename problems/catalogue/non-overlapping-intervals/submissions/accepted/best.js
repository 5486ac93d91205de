/**
 * @param {number[][]} intervals
 * @return {number}
 */
function eraseOverlapIntervals(intervals) {
  intervals.sort((a, b) => a[1] - b[1]);
  let cancelled = 0;
  let freeFrom = -Infinity;
  for (const [start, end] of intervals) {
    if (start >= freeFrom) {
      freeFrom = end;
    } else {
      cancelled++;
    }
  }
  return cancelled;
}
