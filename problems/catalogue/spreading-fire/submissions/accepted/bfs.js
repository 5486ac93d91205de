/**
 * @param {string[]} forest
 * @return {number}
 */
function minutesToBurn(forest) {
  const rows = forest.length;
  const columns = forest[0].length;
  const sides = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  const cells = forest.map((line) => [...line]);
  let trees = 0;

  // All fires start together, so they all belong to the first front.
  let front = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (cells[y][x] === "F") {
        front.push([y, x]);
      } else if (cells[y][x] === "T") {
        trees++;
      }
    }
  }
  let minutes = 0;
  while (front.length > 0 && trees > 0) {
    const caught = [];
    for (const [fromY, fromX] of front) {
      for (const [down, right] of sides) {
        const y = fromY + down;
        const x = fromX + right;
        if (0 <= y && y < rows && 0 <= x && x < columns && cells[y][x] === "T") {
          cells[y][x] = "F";
          caught.push([y, x]);
        }
      }
    }
    trees -= caught.length;
    front = caught;
    minutes++;
  }
  return trees > 0 ? -1 : minutes;
}
