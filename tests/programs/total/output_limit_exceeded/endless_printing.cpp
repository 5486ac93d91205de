struct Solution {
    int total(vector<int>& numbers) {
        while (true) cout << "still here" << endl;
    }
};
