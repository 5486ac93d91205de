import sys, threading

sys.setrecursionlimit(1 << 25)
threading.stack_size(1 << 27)
output = open(1, "w")
threading.Thread(target=lambda: print(sum(map(int, open("/dev/stdin").read().split())), file=output, flush=True)).start()
