# Lets any neighbour claim a station until it has left the queue.
import sys
from collections import deque


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, m = next(numbers), next(numbers)
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = next(numbers), next(numbers)
        neighbours[a].append(b)
        neighbours[b].append(a)

    previous = {1: None}
    finished = set()
    queue = deque([1])
    while queue:
        station = queue.popleft()
        finished.add(station)
        for neighbour in neighbours[station]:
            if neighbour not in previous:
                queue.append(neighbour)
            if neighbour not in finished:
                previous[neighbour] = station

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
