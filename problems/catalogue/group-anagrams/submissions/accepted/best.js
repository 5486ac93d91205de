/**
 * @param {string[]} strs
 * @return {string[][]}
 */
function groupAnagrams(strs) {
  const groups = new Map();
  for (const word of strs) {
    const counts = new Array(26).fill(0);
    for (const letter of word) {
      counts[letter.charCodeAt(0) - "a".charCodeAt(0)]++;
    }
    // Arrays are compared by identity, so the key is their text. Commas keep 1,11 from 11,1.
    const key = counts.join(",");
    if (!groups.has(key)) {
      groups.set(key, []);
    }
    groups.get(key).push(word);
  }
  return [...groups.values()];
}
