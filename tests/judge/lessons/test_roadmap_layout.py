"""Any roadmap that admins can make is drawn truly, and the bundled one with no crossing."""

import random
from itertools import combinations

import pytest

from judge.lessons.roadmap_layout import CARD, MOST_IN_A_ROW, lay_out
from problems.lessons.bundled import load_lessons_and_lists
from problems.lessons.roadmap import Pattern, load_patterns


def random_patterns(seed):
    chance, slugs = random.Random(seed), [f"p{number}" for number in range(25)]
    bases = [chance.sample(slugs[:n], min(n, chance.randrange(4))) for n in range(len(slugs))]
    return [
        Pattern(slug, slug, "", tuple(each), (), ())
        for slug, each in zip(slugs, bases, strict=True)
    ]


def links_drawn(rows):
    """Follows each line from its card, as an eye would. None may end in the air."""
    links, open_ends, lanes_above = set(), {}, set()
    for row in rows:
        cards, passing = {x: slug for slug, x in row.cards.items()}, {}
        assert lanes_above <= {curve.start for curve in row.curves}
        for curve in row.curves:
            if curve.end in cards:
                links.add((open_ends[curve.start], cards[curve.end]))
            else:
                passing[curve.end] = open_ends[curve.start]
        assert passing == {x: slug for slug, x in row.lanes.items()}
        open_ends, lanes_above = cards | passing, set(passing)
    assert not lanes_above
    return links


@pytest.mark.parametrize("seed", range(10))
def test_the_lines_are_just_the_links_and_none_runs_under_a_card(seed):
    patterns = random_patterns(seed)
    rows = lay_out(patterns)
    assert sorted(slug for row in rows for slug in row.cards) == sorted(p.slug for p in patterns)
    assert links_drawn(rows) == {(base, each.slug) for each in patterns for base in each.builds_on}
    for row in rows:
        assert len(row.cards) <= MOST_IN_A_ROW
        assert all(abs(x - y) > 0.45 * CARD for x in row.lanes.values() for y in row.cards.values())


def test_the_bundled_roadmap_reads_in_the_order_of_study_and_no_lines_cross(db):
    load_lessons_and_lists()
    patterns = load_patterns()
    rows = lay_out(patterns)
    assert [slug for row in rows for slug in row.cards] == [each.slug for each in patterns]
    for row in rows:
        for one, other in combinations(row.curves, 2):
            assert (one.start - other.start) * (one.end - other.end) >= 0, (one, other)
