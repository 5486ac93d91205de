print(sum(map(int, input().split())))
raise KeyError("late")
# shows: line 2
