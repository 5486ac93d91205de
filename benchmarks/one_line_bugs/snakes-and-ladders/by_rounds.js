var snakesAndLadders = function (board) {
  const n = board.length;
  const valueAt = (square) => {
    const row = (square - 1) / n;
    const col = (square - 1) % n;
    return board[n - 1 - row][row % 2 === 0 ? col : n - 1 - col];
  };
  const visited = new Set([1]);
  let current = [1];
  let rolls = 0;
  while (current.length > 0) {
    const next = [];
    for (const square of current) {
      if (square === n * n) return rolls;
      for (let d = 1; d <= 6 && square + d <= n * n; d++) {
        const value = valueAt(square + d);
        const dest = value === -1 ? square + d : value;
        if (!visited.has(dest)) {
          visited.add(dest);
          next.push(dest);
        }
      }
    }
    current = next;
    rolls++;
  }
  return -1;
};
