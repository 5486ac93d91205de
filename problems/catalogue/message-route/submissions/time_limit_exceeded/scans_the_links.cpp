// Looks through every link for each station.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::pair<int, int>> links(m);
    for (auto& [a, b] : links) {
        std::cin >> a >> b;
    }

    std::vector<int> previous(n + 1, -1);
    previous[1] = 0;
    std::queue<int> queue;
    for (queue.push(1); !queue.empty() && previous[n] == -1; queue.pop()) {
        const int station = queue.front();
        for (const auto& [a, b] : links) {
            if ((a == station || b == station) && previous[a + b - station] == -1) {
                previous[a + b - station] = station;
                queue.push(a + b - station);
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
