class Solution {
public:
    int change(int amount, vector<int>& coins) {
        return waysFrom(coins, 0, amount);
    }

private:
    static int waysFrom(const vector<int>& coins, size_t index, int left) {
        if (left == 0) {
            return 1;
        }
        if (left < 0 || index == coins.size()) {
            return 0;
        }
        return waysFrom(coins, index, left - coins[index]) + waysFrom(coins, index + 1, left);
    }
};
