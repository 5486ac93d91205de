class Solution:
    def total(self, numbers):
        sys.stdout.buffer.write(b"a\xffb\0c")
        return 0
# shows: a\xffb\x00c
