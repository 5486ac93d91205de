"""The abbreviations and other words that people type. None of them names any one problem."""

from collections import defaultdict
from collections.abc import Sequence

from problems.finding.words import stem_of, words_of

Phrase = tuple[str, ...]

# Each phrase of a line finds the others.
_ALIKE = """
breadth first search, breadth first, bfs
depth first search, depth first, dfs
dynamic programming, dp
binary search tree, search tree, bst
lowest common ancestor, least common ancestor, lca
minimum spanning tree, spanning tree, mst
union find, disjoint set, disjoint set union, dsu, uf
heap, priority queue, pq
hash table, hash map, hashtable, hashmap, hash set, hashset, hashing
trie, prefix tree
topological sort, topological order, topo sort, toposort
longest increasing subsequence, lis
longest common subsequence, lcs
least recently used, lru
reverse polish, rpn, postfix
prefix sum, running sum, cumulative sum
bit manipulation, bitwise, bitmask
matrix, matrices, grid
brackets, parentheses, parenthesis, parens
maximum, max
minimum, min
number, num
kth, k
zeroes, zeros
maths, mathematics
recursion, recursive
colour, color
neighbour, neighbor
meta, facebook, fb
microsoft, msft
amazon, amzn, aws
1, one
2, two
3, three
4, four
"""
# Those before the colon find those after it, but not the other way round.
_POINTERS = """
memoisation, memoization, memo, tabulation, 1d dp, 2d dp: dynamic programming
dijkstra, bellman ford: shortest path
kruskal, prim: minimum spanning tree
kahn: topological sort
min heap, max heap, heapq, priority: heap
dictionary, dict, map, set: hash table
deque: queue
xor: bit manipulation
bisect, bisection: binary search
ll: linked list
binary tree: tree
fast and slow, slow and fast: two pointers
2: ii
ii: 2
3: iii
iii: 3
"""


def _phrases(text: str) -> list[Phrase]:
    return [tuple(words_of(each)) for each in text.split(",")]


def _read_meanings() -> dict[Phrase, list[Phrase]]:
    meanings: dict[Phrase, list[Phrase]] = defaultdict(list)
    for line in (*_ALIKE.strip().splitlines(), *_POINTERS.strip().splitlines()):
        typed, _, meant = line.partition(":")
        for phrase in _phrases(typed):
            meanings[phrase] += [each for each in _phrases(meant or typed) if each != phrase]
    return meanings


_MEANINGS = _read_meanings()
_STEMS = {phrase: tuple(map(stem_of, phrase)) for phrase in sorted(_MEANINGS, key=len)[::-1]}
SYNONYM_WORDS = frozenset(word for phrase in _MEANINGS for word in phrase)


def leading_phrase(words: Sequence[str]) -> tuple[int, list[Phrase]]:
    """How many of the first words belong together, and what else they may mean."""
    stems = tuple(map(stem_of, words))
    for phrase, known in _STEMS.items():
        is_being_typed = (
            len(words) == len(phrase) > 1
            and stems[:-1] == known[:-1]
            and phrase[-1].startswith(words[-1])
        )
        if is_being_typed or stems[: len(known)] == known:
            return len(phrase), _MEANINGS[phrase]
    return 1, []
