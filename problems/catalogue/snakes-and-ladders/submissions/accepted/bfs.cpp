#include <algorithm>
#include <queue>
#include <vector>

class Solution {
public:
    int snakesAndLadders(std::vector<std::vector<int>>& board) {
        const int last = board.size() * board.size();

        // Every roll costs the same, so the first visit to a square is by the fewest rolls.
        std::vector<int> rolls(last + 1, -1);
        rolls[1] = 0;
        std::queue<int> queue;
        queue.push(1);
        while (!queue.empty()) {
            const int square = queue.front();
            queue.pop();
            if (square == last) {
                return rolls[square];
            }
            for (int landing = square + 1; landing <= std::min(square + 6, last); ++landing) {
                const int end = destination(board, landing);
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    queue.push(end);
                }
            }
        }
        return -1;
    }

private:
    // Where a roll that lands on this square ends.
    static int destination(const std::vector<std::vector<int>>& board, int square) {
        const int n = board.size();
        const int row = (square - 1) / n;
        int column = (square - 1) % n;
        if (row % 2 == 1) {
            column = n - 1 - column;
        }
        const int jump = board[n - 1 - row][column];
        return jump == -1 ? square : jump;
    }
};
