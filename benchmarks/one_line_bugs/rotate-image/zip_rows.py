class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        flipped = matrix[::-1]
        rotated = []
        for column in zip(*flipped):
            rotated.append(list(column))
        matrix = rotated
