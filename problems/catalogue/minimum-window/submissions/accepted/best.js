/**
 * @param {string} s
 * @param {string} t
 * @return {string}
 */
function minWindow(s, t) {
  // How many more of each letter the window needs. Below 0, it has spare copies.
  const needed = new Array(128).fill(0);
  for (const letter of t) needed[letter.charCodeAt(0)]++;
  let missing = t.length;
  let start = 0;
  let bestStart = 0;
  let bestLength = s.length + 1;
  for (let end = 0; end < s.length; end++) {
    if (needed[s.charCodeAt(end)] > 0) missing--;
    needed[s.charCodeAt(end)]--;
    while (missing === 0) {
      if (end - start + 1 < bestLength) {
        bestStart = start;
        bestLength = end - start + 1;
      }
      needed[s.charCodeAt(start)]++;
      if (needed[s.charCodeAt(start)] > 0) missing++;
      start++;
    }
  }
  return bestLength <= s.length ? s.slice(bestStart, bestStart + bestLength) : "";
}
