@cache
def count(n):
    return count(n - 1) + 1 if n else 0


class Solution:
    def depth(self, n):
        answers = []
        threading.stack_size(1 << 29)
        thread = threading.Thread(target=lambda: answers.append(count(n)))
        thread.start()
        thread.join()
        return answers[0]
