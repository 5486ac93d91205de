#include <vector>
using namespace std;

void set(int& place, int value) { place = value; }

class Solution {
public:
    int total(vector<int>& numbers) {
        int sum = 0;
        for (int number : numbers) set(sum, sum + number);
        return sum;
    }
};
