var floodFill = function (image, row, column, colour) {
  const original = image[row][column];
  if (original === colour) return image;
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const stack = [[row, column]];
  while (stack.length) {
    const [r, c] = stack.pop();
    for (const [dr, dc] of dirs) {
      const nr = r + dr;
      const nc = c + dc;
      if (image[nr] && image[nr][nc] === original) {
        image[nr][nc] = colour;
        stack.push([nr, nc]);
      }
    }
  }
  return image;
};
