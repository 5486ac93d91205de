class Solution:
    def canSplit(self, n, rivals):
        team = [0] * n
        for start in range(n):
            if team[start]:
                continue
            team[start] = 1
            changed = True
            while changed:
                changed = False
                for a, b in rivals:
                    if team[a] and not team[b]:
                        team[b] = -team[a]
                        changed = True
                    elif team[b] and not team[a]:
                        team[a] = -team[b]
                        changed = True
        return all(team[a] != team[b] for a, b in rivals)
