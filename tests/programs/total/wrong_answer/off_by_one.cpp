class Solution {
public:
    int total(vector<int>& numbers) {
        ios::sync_with_stdio(false);
        cout << "size " << numbers.size();
        return numbers[0];
    }
};
// shows: size 3
