const TAKEN = "#"; // No word has this letter, so no path enters such a tile.

/**
 * @param {character[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
function findWords(board, words) {
  const root = { children: new Map(), word: null };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) {
        node.children.set(letter, { children: new Map(), word: null });
      }
      node = node.children.get(letter);
    }
    node.word = word;
  }

  const found = [];

  function visit(row, column, parent) {
    if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) {
      return;
    }
    const letter = board[row][column];
    const node = parent.children.get(letter);
    if (!node) {
      return;
    }
    if (node.word !== null) {
      found.push(node.word);
      node.word = null;
    }
    board[row][column] = TAKEN;
    visit(row - 1, column, node);
    visit(row + 1, column, node);
    visit(row, column - 1, node);
    visit(row, column + 1, node);
    board[row][column] = letter;
    if (node.children.size === 0) {
      // Every word that begins like this has been found.
      parent.children.delete(letter);
    }
  }

  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[0].length; column++) {
      visit(row, column, root);
    }
  }
  return found;
}
