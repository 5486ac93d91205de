/**
 * @param {string} text1
 * @param {string} text2
 * @return {number}
 */
function longestCommonSubsequence(text1, text2) {
  // above[j] is the answer for the earlier letters of text1 and the first j of text2.
  let above = new Array(text2.length + 1).fill(0);
  for (const letter of text1) {
    const row = [0];
    for (let j = 0; j < text2.length; j++) {
      if (letter === text2[j]) {
        row.push(above[j] + 1);
      } else {
        row.push(Math.max(above[j + 1], row[j]));
      }
    }
    above = row;
  }
  return above[text2.length];
}
