class Solution {
public:
    int fewestChanges(string begin, string end, vector<string>& words) {
        map<string, vector<string>> buckets;
        for (string w : words)
            for (int i = 0; i < w.size(); i++)
                buckets[w.substr(0, i) + "*" + w.substr(i + 1)].push_back(w);
        map<string, int> dist;
        dist[begin] = 0;
        queue<string> q;
        q.push(begin);
        while (!q.empty()) {
            string w = q.front();
            q.pop();
            if (w == end) return dist[w];
            for (int i = 0; i < w.size(); i++) {
                for (string next : buckets[w.substr(0, i) + "*" + w.substr(i + 1)]) {
                    if (dist.count(next)) continue;
                    dist[next] = dist[w] + 1;
                    q.push(next);
                }
            }
        }
        return -1;
    }
};
