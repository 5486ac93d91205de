/**
 * @param {string} begin
 * @param {string} end
 * @param {string[]} words
 * @return {number}
 */
function fewestChanges(begin, end, words) {
  const patterns = (word) =>
    Array.from(word, (_, place) => `${word.slice(0, place)}*${word.slice(place + 1)}`);

  // Two words are one change apart exactly when they share a pattern, such as "c*ld".
  const buckets = new Map();
  for (const word of words) {
    for (const pattern of patterns(word)) {
      if (!buckets.has(pattern)) {
        buckets.set(pattern, []);
      }
      buckets.get(pattern).push(word);
    }
  }

  const changes = new Map([[begin, 0]]);
  const queue = [begin];
  for (let head = 0; head < queue.length; head++) {
    const word = queue[head];
    if (word === end) {
      return changes.get(word);
    }
    for (const pattern of patterns(word)) {
      for (const neighbour of buckets.get(pattern) ?? []) {
        if (!changes.has(neighbour)) {
          changes.set(neighbour, changes.get(word) + 1);
          queue.push(neighbour);
        }
      }
      // One visit reaches every word in a bucket, so it is not needed again.
      buckets.delete(pattern);
    }
  }
  return -1;
}
