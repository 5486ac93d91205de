function snakesAndLadders(board) {
  const n = board.length;
  const follow = (s) => {
    const r = Math.floor((s - 1) / n);
    const c = r % 2 ? n - 1 - ((s - 1) % n) : (s - 1) % n;
    const value = board[n - 1 - r][c];
    return value > 0 ? value : s;
  };
  let frontier = new Set([1]);
  for (let turn = 1; frontier.size > 0; turn++) {
    const fresh = new Set();
    for (const s of frontier) {
      for (let t = Math.min(s + 6, n * n); t > s; t--) {
        fresh.add(follow(t));
      }
    }
    if (fresh.has(n * n)) return turn;
    frontier = fresh;
  }
  return -1;
}
