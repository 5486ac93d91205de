class Solution:
    def snakesAndLadders(self, board):
        cells = [0]
        flip = False
        for row in reversed(board):
            if flip:
                cells.extend(row[::-1])
            else:
                cells.extend(row)
        goal = len(cells) - 1
        dist = {1: 0}
        queue = [1]
        while queue:
            cur = queue.pop(0)
            for dice in range(1, 7):
                to = cur + dice
                if to > goal:
                    break
                if cells[to] > 0:
                    to = cells[to]
                if to not in dist:
                    dist[to] = dist[cur] + 1
                    queue.append(to)
        return dist.get(goal, -1)
