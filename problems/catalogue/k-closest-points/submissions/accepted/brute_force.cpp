class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        vector<vector<int>> answer;
        while (ssize(answer) < k) {
            int closest = 0, least = INT_MAX;
            for (int index = 0; index < ssize(points); index++) {
                int x = points[index][0], y = points[index][1];
                if (x * x + y * y < least) {
                    least = x * x + y * y;
                    closest = index;
                }
            }
            answer.push_back(points[closest]);
            points.erase(points.begin() + closest);
        }
        return answer;
    }
};
