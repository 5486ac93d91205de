/**
 * @param {character[][]} board
 * @param {string} word
 * @return {boolean}
 */
function exist(board, word) {
  const cells = board.flat();
  const letters = [...word];
  const count = (list, letter) => list.filter((each) => each === letter).length;
  if (letters.some((letter) => count(cells, letter) < count(letters, letter))) {
    return false;
  }
  // A path can be traced from either end, and the rarer letter has fewer starts.
  if (count(cells, letters.at(-1)) < count(cells, letters[0])) {
    letters.reverse();
  }

  function trace(row, column, index) {
    // A cell that is off the board reads as undefined.
    if (board[row]?.[column] !== letters[index]) {
      return false;
    }
    if (index === letters.length - 1) {
      return true;
    }
    board[row][column] = "#";
    const found =
      trace(row - 1, column, index + 1) ||
      trace(row + 1, column, index + 1) ||
      trace(row, column - 1, index + 1) ||
      trace(row, column + 1, index + 1);
    board[row][column] = letters[index];
    return found;
  }

  return board.some((line, row) => line.some((_, column) => trace(row, column, 0)));
}
