class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int count = temperatures.size();
        vector<int> waits(count);
        stack<int> waiting;  // Days with no answer yet. Their readings never rise towards the top.
        for (int today = 0; today < count; today++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[today]) {
                waits[waiting.top()] = today - waiting.top();
                waiting.pop();
            }
            waiting.push(today);
        }
        return waits;
    }
};
