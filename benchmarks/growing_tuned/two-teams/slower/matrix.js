var canSplit = function (n, rivals) {
  const matrix = Array.from({ length: n }, () => new Array(n).fill(false));
  for (const [a, b] of rivals) {
    matrix[a][b] = matrix[b][a] = true;
  }
  const color = new Array(n).fill(0);
  function paint(u, c) {
    color[u] = c;
    for (let v = 0; v < n; v++) {
      if (!matrix[u][v]) continue;
      if (color[v] === c) return false;
      if (color[v] === 0 && !paint(v, -c)) return false;
    }
    return true;
  }
  for (let i = 0; i < n; i++) {
    if (color[i] === 0 && !paint(i, 1)) return false;
  }
  return true;
};
