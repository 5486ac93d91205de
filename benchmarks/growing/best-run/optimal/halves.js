function bestRun(numbers) {
  if (numbers.length === 1) return numbers[0];
  const mid = numbers.length >> 1;
  const left = numbers.slice(0, mid), right = numbers.slice(mid);
  const bestPrefix = (a) => {
    let sum = 0;
    return a.map((x) => (sum += x)).reduce((p, q) => Math.max(p, q));
  };
  const cross = bestPrefix([...left].reverse()) + bestPrefix(right);
  return Math.max(cross, bestRun(left), bestRun(right));
}
