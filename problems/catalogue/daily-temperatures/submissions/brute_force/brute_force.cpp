class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int count = temperatures.size();
        vector<int> waits(count);
        for (int day = 0; day < count; day++) {
            for (int later = day + 1; later < count; later++) {
                if (temperatures[later] > temperatures[day]) {
                    waits[day] = later - day;
                    break;
                }
            }
        }
        return waits;
    }
};
