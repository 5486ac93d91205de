var fewestChanges = function (begin, end, words) {
  const visited = new Set([begin]);
  const queue = [[begin, 0]];
  while (queue.length) {
    const [word, changes] = queue.shift();
    if (word === end) return changes;
    for (let i = 0; i < word.length; i++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const next = word.slice(0, i) + letter + word.slice(i + 1);
        if (!visited.has(next) && words.includes(next)) {
          visited.add(next);
          queue.push([next, changes + 1]);
        }
      }
    }
  }
  return -1;
};
