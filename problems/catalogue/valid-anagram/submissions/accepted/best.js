/**
 * @param {string} s
 * @param {string} t
 * @return {boolean}
 */
function isAnagram(s, t) {
  if (s.length !== t.length) {
    return false;
  }
  const indexOf = (letter) => letter.charCodeAt(0) - "a".charCodeAt(0);
  const tiles = new Array(26).fill(0);
  for (const letter of s) {
    tiles[indexOf(letter)]++;
  }
  for (const letter of t) {
    if (tiles[indexOf(letter)] === 0) {
      return false;
    }
    tiles[indexOf(letter)]--;
  }
  // The lengths are equal, so no tile is left over.
  return true;
}
