class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        return next(station for station in range(len(gas)) if gas[station] >= cost[station])
