from collections import defaultdict, deque


def bfs(graph, source, target):
    came_from = {source: None}
    todo = deque([source])
    while todo:
        station = todo.pop()
        if station == target:
            route = []
            while station is not None:
                route.append(station)
                station = came_from[station]
            route.reverse()
            return route
        for other in graph[station]:
            if other not in came_from:
                came_from[other] = station
                todo.append(other)
    return None


def main():
    n, m = map(int, input().split())
    graph = defaultdict(list)
    for _ in range(m):
        x, y = map(int, input().split())
        graph[x].append(y)
        graph[y].append(x)
    route = bfs(graph, 1, n)
    if route is None:
        print(-1)
        return
    print(len(route))
    print(" ".join(map(str, route)))


main()
