/**
 * @param {string} begin
 * @param {string} end
 * @param {string[]} words
 * @return {number}
 */
function fewestChanges(begin, end, words) {
  // Taking a word out of the set marks it as visited.
  const unvisited = new Set(words);
  unvisited.delete(begin);
  const queue = [[begin, 0]];
  for (let head = 0; head < queue.length; head++) {
    const [word, changes] = queue[head];
    if (word === end) {
      return changes;
    }
    for (let place = 0; place < word.length; place++) {
      const left = word.slice(0, place);
      const right = word.slice(place + 1);
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const changed = left + letter + right;
        if (unvisited.delete(changed)) {
          queue.push([changed, changes + 1]);
        }
      }
    }
  }
  return -1;
}
