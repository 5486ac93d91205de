class Solution {
public:
    int climbStairs(int n) {
        int ways = 0;
        climb(0, n, ways);
        return ways;
    }

private:
    static void climb(int stair, int n, int& ways) {
        if (stair == n) {
            ways++;
        } else if (stair < n) {
            climb(stair + 1, n, ways);
            climb(stair + 2, n, ways);
        }
    }
};
