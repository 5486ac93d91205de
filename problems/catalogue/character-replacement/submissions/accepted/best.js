/**
 * @param {string} s
 * @param {number} k
 * @return {number}
 */
function characterReplacement(s, k) {
  const counts = new Map();
  let start = 0;
  let record = 0;
  for (let end = 0; end < s.length; end++) {
    counts.set(s[end], (counts.get(s[end]) ?? 0) + 1);
    // It is never lowered, since only a higher count can give a longer run.
    record = Math.max(record, counts.get(s[end]));
    if (end - start + 1 - record > k) {
      counts.set(s[start], counts.get(s[start]) - 1);
      start++;
    }
  }
  return s.length - start;
}
