#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges;
    while (m--) {
        int a, b;
        cin >> a >> b;
        edges.push_back({a, b});
        edges.push_back({b, a});
    }
    const int INF = 1e9;
    vector<int> d(n + 1, INF), from(n + 1, 0);
    d[1] = 1;
    bool changed = true;
    while (changed) {
        changed = false;
        for (auto [a, b] : edges) {
            if (d[a] + 1 < d[b]) {
                d[b] = d[a] + 1;
                from[b] = a;
                changed = true;
            }
        }
    }
    if (d[n] == INF) {
        cout << -1 << endl;
        return 0;
    }
    vector<int> path;
    for (int v = n; v; v = from[v]) path.push_back(v);
    reverse(path.begin(), path.end());
    cout << path.size() << endl;
    for (int v : path) cout << v << " ";
    cout << endl;
}
