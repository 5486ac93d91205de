const PARTNERS = { "(": ")", "[": "]", "{": "}" };

/**
 * @param {string} s
 * @return {boolean}
 */
function isValid(s) {
  const awaited = [];
  for (const bracket of s) {
    if (bracket in PARTNERS) {
      awaited.push(PARTNERS[bracket]);
    } else if (awaited.pop() !== bracket) {
      // An empty array gives undefined, which is no bracket.
      return false;
    }
  }
  return awaited.length === 0;
}
