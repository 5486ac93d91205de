#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<int>> neighbours(n + 1);
    for (int link = 0; link < m; ++link) {
        int a, b;
        std::cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    // The station that first reaches another lies on a shortest route to it.
    std::vector<int> previous(n + 1, -1);
    previous[1] = 0;
    std::queue<int> queue;
    queue.push(1);
    while (!queue.empty()) {
        const int station = queue.front();
        queue.pop();
        for (const int neighbour : neighbours[station]) {
            if (previous[neighbour] == -1) {
                previous[neighbour] = station;
                queue.push(neighbour);
            }
        }
    }

    if (previous[n] == -1) {
        std::cout << "-1\n";
        return 0;
    }
    std::vector<int> route;
    for (int station = n; station != 0; station = previous[station]) {
        route.push_back(station);
    }
    std::ranges::reverse(route);
    std::cout << route.size() << '\n';
    for (const int station : route) {
        std::cout << station << (station == n ? '\n' : ' ');
    }
}
