struct Point { int x; };
struct Solution {
    int total(vector<int>& numbers) {
        vector<Point> points(2);
        sort(points.begin(), points.end());
        return 0;
    }
};
// shows: solution.cpp:5
// shows: operator<
