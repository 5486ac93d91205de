print(sum(map(int, input().split())), "done")
# shows: goes on after the answer ends
