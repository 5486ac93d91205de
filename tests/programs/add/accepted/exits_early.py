import sys

print(sum(map(int, sys.stdin.buffer.read().split())))
sys.exit()
