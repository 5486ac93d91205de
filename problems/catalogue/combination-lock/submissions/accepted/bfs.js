/**
 * @param {string} start
 * @param {string} target
 * @param {string[]} jammed
 * @return {number}
 */
function fewestClicks(start, target, jammed) {
  const blocked = new Set(jammed);
  if (blocked.has(start)) {
    return -1;
  }

  // Every click costs the same, so the first visit to a code is by the fewest clicks.
  const clicks = new Map([[start, 0]]);
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const code = queue[head];
    if (code === target) {
      return clicks.get(code);
    }
    for (let wheel = 0; wheel < code.length; wheel++) {
      // Nine places up is one place down, and keeps the remainder from going negative.
      for (const step of [1, 9]) {
        const digit = (Number(code[wheel]) + step) % 10;
        const turned = code.slice(0, wheel) + digit + code.slice(wheel + 1);
        if (!clicks.has(turned) && !blocked.has(turned)) {
          clicks.set(turned, clicks.get(code) + 1);
          queue.push(turned);
        }
      }
    }
  }
  return -1;
}
