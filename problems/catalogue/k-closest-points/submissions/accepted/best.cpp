class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        // Squared distances with their points' positions. The furthest is on top.
        priority_queue<pair<int, int>> closest;
        for (int index = 0; index < ssize(points); index++) {
            int x = points[index][0], y = points[index][1];
            closest.emplace(x * x + y * y, index);
            if (ssize(closest) > k) closest.pop();
        }
        vector<vector<int>> answer;
        for (; !closest.empty(); closest.pop()) {
            answer.push_back(points[closest.top().second]);
        }
        return answer;
    }
};
