from collections import deque

n, m = map(int, input().split())
links = {i: [] for i in range(1, n + 1)}
for _ in range(m):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(a)

seen = {1}
queue = deque([[1]])
while queue:
    route = queue.popleft()
    if route[-1] == n:
        print(len(route))
        print(*route)
        break
    for station in links[route[-1]]:
        if station not in seen:
            seen.add(station)
            queue.append(route + [station])
else:
    print(-1)
