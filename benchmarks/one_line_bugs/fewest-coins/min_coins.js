function fewestCoins(coins, amount) {
  const minCoins = new Array(amount + 1).fill(Infinity);
  minCoins[0] = 0;
  for (let sum = 1; sum <= amount; sum++) {
    for (const coin in coins) {
      if (coin <= sum) {
        minCoins[sum] = Math.min(minCoins[sum], minCoins[sum - coin] + 1);
      }
    }
  }
  return minCoins[amount] === Infinity ? -1 : minCoins[amount];
}
