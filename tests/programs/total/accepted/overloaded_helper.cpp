class Solution {
    int total(vector<int>& numbers, size_t index) {
        if (index == numbers.size()) return 0;
        if (index < numbers.size()) return numbers[index] + total(numbers, index + 1);
    }

public:
    int total(vector<int>& numbers) { return total(numbers, 0); }
};
