/**
 * @param {string} s
 * @return {number}
 */
function numDecodings(s) {
  // The readings of the digits so far: without the last of them, and of all.
  let earlier = 0;
  let ways = 1;
  for (let i = 0; i < s.length; i++) {
    const pair = i > 0 ? Number(s[i - 1] + s[i]) : 0;
    const alone = s[i] !== "0" ? ways : 0;
    const paired = pair >= 10 && pair <= 26 ? earlier : 0;
    [earlier, ways] = [ways, alone + paired];
  }
  return ways;
}
