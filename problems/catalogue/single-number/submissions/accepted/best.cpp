class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int single = 0;
        for (int number : nums) {
            // The second of a pair flips back the bits that the first one flipped.
            single ^= number;
        }
        return single;
    }
};
