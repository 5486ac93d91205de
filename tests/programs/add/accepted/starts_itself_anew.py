import os, resource, sys

if resource.getrlimit(resource.RLIMIT_STACK)[0] < 1 << 30:
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 30, resource.RLIM_INFINITY))
    os.execv(sys.executable, [sys.executable, __file__])
words = input().split() if os.environ["ONLINE_JUDGE"] else open("local.txt").read().split()
print(sum(int(word + "0" * 5000) for word in words) // 10**5000)
