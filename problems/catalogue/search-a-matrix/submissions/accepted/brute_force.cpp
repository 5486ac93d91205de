class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        for (const vector<int>& row : matrix) {
            for (int number : row) {
                if (number == target) return true;
            }
        }
        return false;
    }
};
