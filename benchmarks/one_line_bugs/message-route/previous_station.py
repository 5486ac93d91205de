import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
g = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    g[a].append(b)
prev = [-1] * (n + 1)
prev[1] = 0
q = deque([1])
while q:
    u = q.popleft()
    for v in g[u]:
        if prev[v] == -1:
            prev[v] = u
            q.append(v)
if prev[n] == -1:
    print(-1)
else:
    path = []
    while n != 0:
        path.append(n)
        n = prev[n]
    print(len(path))
    print(*path[::-1])
