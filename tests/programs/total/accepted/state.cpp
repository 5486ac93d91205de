int kept = 0;
int table[20000000];

class Solution {
public:
    int total(vector<int>& numbers) {
        static int calls = 0;
        while (!numbers.empty()) {
            kept += numbers.back();
            numbers.pop_back();
        }
        return kept * ++calls * ++table[12345];
    }
};
