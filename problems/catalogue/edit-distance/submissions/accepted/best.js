/**
 * @param {string} word1
 * @param {string} word2
 * @return {number}
 */
function minDistance(word1, word2) {
  // row[j] is the cost of turning the letters read so far into the first j of word2.
  let row = Array.from({ length: word2.length + 1 }, (_, j) => j);
  for (let i = 1; i <= word1.length; i++) {
    const above = row;
    row = [i];
    for (let j = 1; j <= word2.length; j++) {
      if (word1[i - 1] === word2[j - 1]) {
        row.push(above[j - 1]);
      } else {
        // Replace, delete or insert.
        row.push(1 + Math.min(above[j - 1], above[j], row[j - 1]));
      }
    }
  }
  return row[word2.length];
}
