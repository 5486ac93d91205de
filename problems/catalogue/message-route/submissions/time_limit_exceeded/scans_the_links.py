# Looks through every link for each station.
import sys
from collections import deque


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, m = next(numbers), next(numbers)
    links = [(next(numbers), next(numbers)) for _ in range(m)]

    previous = {1: None}
    queue = deque([1])
    while queue:
        station = queue.popleft()
        for neighbour in [a + b - station for a, b in links if station in (a, b)]:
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
