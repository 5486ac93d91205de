class Solution {
    public boolean exist(char[][] board, String word) {
        int[] supply = new int[128];
        for (char[] line : board) {
            for (char letter : line) {
                supply[letter]++;
            }
        }
        int[] needed = new int[128];
        for (char letter : word.toCharArray()) {
            if (++needed[letter] > supply[letter]) {
                return false;
            }
        }
        // A path can be traced from either end, and the rarer letter has fewer starts.
        if (supply[word.charAt(word.length() - 1)] < supply[word.charAt(0)]) {
            word = new StringBuilder(word).reverse().toString();
        }
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (trace(board, word, row, column, 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean trace(char[][] board, String word, int row, int column, int index) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length
                || board[row][column] != word.charAt(index)) {
            return false;
        }
        if (index == word.length() - 1) {
            return true;
        }
        board[row][column] = '#';
        boolean found = trace(board, word, row - 1, column, index + 1)
                || trace(board, word, row + 1, column, index + 1)
                || trace(board, word, row, column - 1, index + 1)
                || trace(board, word, row, column + 1, index + 1);
        board[row][column] = word.charAt(index);
        return found;
    }
}
