class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> positionOf;
        for (int position = 0; position < (int)nums.size(); position++) {
            auto earlier = positionOf.find(target - nums[position]);
            if (earlier != positionOf.end()) {
                return {earlier->second, position};
            }
            // Stored after the look-up, so that no entry finds itself.
            positionOf[nums[position]] = position;
        }
        return {};
    }
};
