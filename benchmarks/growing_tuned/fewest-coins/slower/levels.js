function fewestCoins(coins, amount) {
  const seen = [0];
  let level = [0];
  let count = 0;
  while (level.length) {
    const next = [];
    for (const total of level) {
      if (total === amount) return count;
      for (const coin of coins) {
        const sum = total + coin;
        if (sum <= amount && !seen.includes(sum)) {
          seen.push(sum);
          next.push(sum);
        }
      }
    }
    level = next;
    count++;
  }
  return -1;
}
