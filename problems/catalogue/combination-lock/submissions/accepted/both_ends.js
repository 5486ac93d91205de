/**
 * @param {string} start
 * @param {string} target
 * @param {string[]} jammed
 * @return {number}
 */
function fewestClicks(start, target, jammed) {
  const closed = new Set(jammed);
  if (closed.has(start) || closed.has(target)) {
    return -1;
  }

  // The newest level of each search. A code is closed once its neighbours have been tried.
  let near = new Set([start]);
  let far = new Set([target]);
  for (let clicks = 0; near.size > 0 && far.size > 0; clicks++) {
    if (near.size > far.size) {
      [near, far] = [far, near];
    }
    near.forEach((code) => closed.add(code));
    const next = new Set();
    for (const code of near) {
      if (far.has(code)) {
        return clicks;
      }
      for (let wheel = 0; wheel < code.length; wheel++) {
        // Nine places up is one place down, and keeps the remainder from going negative.
        for (const step of [1, 9]) {
          const digit = (Number(code[wheel]) + step) % 10;
          const turned = code.slice(0, wheel) + digit + code.slice(wheel + 1);
          if (!closed.has(turned)) {
            next.add(turned);
          }
        }
      }
    }
    near = next;
  }
  return -1;
}
