# Stores each link in one direction only.
import sys
from collections import deque


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, m = next(numbers), next(numbers)
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = next(numbers), next(numbers)
        neighbours[a].append(b)

    previous = {1: None}
    queue = deque([1])
    while queue:
        station = queue.popleft()
        for neighbour in neighbours[station]:
            if neighbour not in previous:
                previous[neighbour] = station
                queue.append(neighbour)

    if n not in previous:
        print(-1)
        return
    route = [n]
    while route[-1] != 1:
        route.append(previous[route[-1]])
    route.reverse()
    print(len(route))
    print(*route)


main()
