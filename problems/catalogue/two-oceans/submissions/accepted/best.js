/**
 * @param {number[][]} heights
 * @return {number[][]}
 */
function pacificAtlantic(heights) {
  const rows = heights.length;
  const columns = heights[0].length;
  const cells = heights.flatMap((row, r) => row.map((_, c) => [r, c]));

  // Marks the cells that drain into the ocean beside this row and this column.
  function climb(shoreRow, shoreColumn) {
    const reached = heights.map((row, r) => row.map((_, c) => r === shoreRow || c === shoreColumn));
    const stack = cells.filter(([r, c]) => reached[r][c]);
    while (stack.length > 0) {
      const [y, x] = stack.pop();
      for (const [r, c] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
        const isNew = r >= 0 && r < rows && c >= 0 && c < columns && !reached[r][c];
        if (isNew && heights[r][c] >= heights[y][x]) {
          reached[r][c] = true;
          stack.push([r, c]);
        }
      }
    }
    return reached;
  }

  const pacific = climb(0, 0);
  const atlantic = climb(rows - 1, columns - 1);
  return cells.filter(([r, c]) => pacific[r][c] && atlantic[r][c]);
}
