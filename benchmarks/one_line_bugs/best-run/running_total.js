function bestRun(numbers) {
  let best = Number.MIN_VALUE;
  let running = 0;
  numbers.forEach((value) => {
    running = Math.max(value, running + value);
    if (running > best) {
      best = running;
    }
  });
  return best;
}
