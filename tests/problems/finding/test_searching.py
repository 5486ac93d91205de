"""What people type, against a catalogue in little."""

import pytest

from problems.finding.query import LONGEST_QUERY, MOST_WORDS, read_query
from problems.finding.vocabulary import Vocabulary
from problems.store.listing import Entry, Listing

# Slug, number, title, topics, other names.
CATALOGUE = """
two-sum | 1 | Two Sum | Hash table, Array | Pair with a given sum
three-sum | 15 | Three Sum | Two pointers, Array | 3Sum
unique | 3 | Longest Unique Substring | Sliding window, Hash table |
rain | 42 | Trapping Rain Water | Two pointers |
speed | 875 | Slowest Speed | Binary search | Koko Eating Bananas
search | 704 | Binary Search | Binary search |
valid-tree | 98 | Valid Search Tree | Binary search tree, Tree |
ancestor | 236 | Lowest Common Ancestor | Tree, Depth-first search |
trie | 208 | Prefix Tree | Trie |
cycle | 141 | Linked List Cycle | Linked list | Floyd's cycle detection
kth | 215 | Kth Largest | Heap |
islands | 200 | Number of Islands | Graph, Depth-first search, Union-find |
flights | 787 | Cheapest Flights | Shortest path, Graph |
points | 1584 | Connect All Points | Minimum spanning tree, Graph |
robber | 198 | House Robber | Dynamic programming |
best | 53 | Maximum Subarray | Dynamic programming | Kadane's algorithm
fire | | Spreading Fire | Breadth-first search | Rotting Oranges, LeetCode 994, Multi-source BFS
tasks | | Task Order | Breadth-first search, Graph | Course Schedule
snakes | 909 | Snakes and Ladders | Breadth-first search |
cafe | | Café Queue | Queue | 咖啡馆排队
"""


def entry_of(position, line):
    slug, number, title, topics, names = (part.strip() for part in line.split("|"))
    address = f"https://leetcode.com/problems/{title.lower().replace(' ', '-')}-there/"
    return Entry(
        position,
        slug,
        title,
        "hard" if slug == "rain" else "easy",
        tuple(topics.split(", ")),
        tuple(filter(None, names.split(", "))),
        ("Amazon", "Meta") if slug == "snakes" else (),
        f"LeetCode {number}" if number else "",
        address if number else "",
    )


LISTING = Listing([entry_of(*each) for each in enumerate(CATALOGUE.strip().splitlines())])
# The whole result, in order.
EXPECTED = {
    "fire tasks snakes": ["bfs", "BFS problems", "breadth first", "Breadth-First Search"],
    "robber best": ["dp", "dynamic prog", "memoization"],
    "ancestor islands": ["dfs", "dsf", "how to solve dfs in python"],
    "valid-tree": ["bst", "binary search trees"],
    "ancestor": ["lca", "least common ancestor"],
    "points": ["mst", "kruskal's", "1584"],
    "kth": ["priority queue", "priority q", "heap", "k-th largest"],
    "two-sum unique": ["hashmap", "hash map", "dictionary"],
    "fire": ["rotting", "rotten orange", "994", "lc 994", "994. Rotting Oranges"],
    "tasks": ["course schedule", "corse schedual", "graph bfs", "207. Course Schedule"],
    "snakes": ["amazon", "facebook", "snakes & ladders", "snake and ladder", "amazon bfs"],
    "three-sum": ["3sum", "3 sum", "threeSum", "leetcode 3sum", "leetcode 3 sum"],
    "two-sum": ["2 sum", "two-sum", "twosum", "leetcode 1", "1.", "1", "0001", "1. Two Sum"],
    "rain": ["lc 42", "LC42", "leet code #42", "traping rain", "hard two pointers", "42 nonsense"],
    "islands": ["#200", "dsu", "island", "numIslands", "ilsands", "200 islands", "disjoint sets"],
    "unique": ["3", "longest sub string", "substr", "https://here.example/problems/unique/"],
    "speed": [
        "koko",
        "https://leetcode.com/problems/slowest-speed-there/description/?envType=study-plan&id=75",
        "leetcode.cn/problems/koko-eating-bananas",
    ],
    "search speed valid-tree": ["binary search"],
    "trie": ["tries"],
    "flights": ["dijkstra", "djikstra"],
    "cafe": ["cafe", "CAFÉ", "\uff43\uff41\uff46\uff45", "排队"],
    "": ["20", "lc 2", "#4", "lc 15840", "zebra", "%\0", "\ud800", "9" * 5000],
}


def found(text):
    return [entry.slug for entry in LISTING.best_first(LISTING.find(text))]


@pytest.mark.parametrize(("slugs", "queries"), EXPECTED.items(), ids=EXPECTED)
def test_a_query_finds_these_and_no_others(slugs, queries):
    assert {text: found(text) for text in queries} == dict.fromkeys(queries, slugs.split())


def test_a_title_beats_a_topic_and_a_word_beats_its_start():
    assert found("tree")[:2] == ["trie", "valid-tree"]
    assert found("point") == ["points", "three-sum", "rain"]


@pytest.mark.parametrize(
    ("text", "slug", "names"),
    [
        ("rotting", "fire", ["Rotting Oranges"]),
        ("amazon bfs", "snakes", ["Amazon", "Breadth-first search"]),
        ("cycle", "cycle", []),
        ("bfs", "fire", ["Breadth-first search"]),
    ],
)
def test_another_name_is_told_only_where_the_title_does_not_match(text, slug, names):
    reasons = {LISTING.entries[key].slug: each for key, each in LISTING.find(text).reasons.items()}
    assert [reason.name.text for reason in reasons[slug]] == names


def test_a_correction_is_told():
    assert [LISTING.find(text).corrected for text in ("hosue robber", "twosum")] == [
        "house robber",
        "",
    ]


def test_with_no_match_it_offers_the_nearest():
    findings = LISTING.find("https://leetcode.com/problems/house-robber-iii/")
    assert (findings.scores, [LISTING.entries[x].slug for x in findings.nearest]) == (
        {},
        ["robber"],
    )


def test_only_the_start_of_a_long_query_is_read():
    many = " ".join(f"{first}{second}" for first in "vwxyz" for second in "abcdefgh")
    assert len(read_query(many, Vocabulary([])).terms) == MOST_WORDS
    assert found("koko".ljust(LONGEST_QUERY) + "zebra " * 100_000) == ["speed"]
