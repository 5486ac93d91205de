class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        rows = board.size();
        columns = board[0].size();
        vector<string> found;
        for (const string& word : words) {
            for (int tile = 0; tile < rows * columns; tile++) {
                if (traces(board, word, 0, tile / columns, tile % columns)) {
                    found.push_back(word);
                    break;
                }
            }
        }
        return found;
    }

private:
    int rows = 0, columns = 0;

    bool traces(vector<vector<char>>& board, const string& word, size_t done, int r, int c) {
        if (r < 0 || r >= rows || c < 0 || c >= columns || board[r][c] != word[done]) {
            return false;
        }
        board[r][c] = '#';
        bool isTraced = done + 1 == word.size() || traces(board, word, done + 1, r - 1, c) ||
                        traces(board, word, done + 1, r + 1, c) ||
                        traces(board, word, done + 1, r, c - 1) ||
                        traces(board, word, done + 1, r, c + 1);
        board[r][c] = word[done];
        return isTraced;
    }
};
