#include <vector>

int count = 0;

class Solution {
public:
    int total(std::vector<int>& numbers) {
        for (int number : numbers) count += number;
        return count;
    }
};
