class Solution {
public:
    bool canJump(vector<int>& nums) {
        int n = nums.size();
        // The frog can get to every stone up to this one.
        int furthest = 0;
        for (int stone = 0; stone < n; stone++) {
            if (stone > furthest) {
                return false;
            }
            furthest = max(furthest, stone + nums[stone]);
        }
        return true;
    }
};
