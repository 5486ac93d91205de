"""What can be told of every bundled problem without running it."""

import re

import pytest

from problems.definition.study_material import Study
from problems.drawing.drawings import draw
from problems.formats.kattis.reader import read_outline
from problems.store.bundled import CATALOGUE, bundled_packages
from tests.problems.catalogue.packages import EVERY_SLUG, WITH_A_BRUTE_FORCE
from tests.support.languages import CATALOGUE_LANGUAGES


@pytest.fixture(scope="module", params=EVERY_SLUG)
def package(request):
    package = read_outline(CATALOGUE / request.param)
    assert package.slug == request.param
    return package


@pytest.fixture(scope="module")
def study(package):
    return Study.model_validate(package.study)


def test_it_is_complete(package, study):
    assert package.warnings == ()
    assert package.topics
    assert study.also_called
    assert study.hints
    assert "\n## Constraints\n" in package.statement
    accepted = [each for each in package.solutions if each.is_accepted]
    assert {each.language for each in accepted} == set(CATALOGUE_LANGUAGES)
    assert len(package.traps) >= 3
    explained = {solution for trap in package.traps for solution in trap.solutions}
    # One with expectations of its own is slow, but may just pass.
    failing = (x for x in package.solutions if not (x.is_accepted or x.own_expectations))
    assert explained >= {each.path for each in failing}
    if package.slug in WITH_A_BRUTE_FORCE:
        assert study.link.title.startswith("LeetCode ")
        assert 2 <= len(study.hints) <= 4


def test_its_editorial_has_code_in_every_language_and_leads_to_bundled_problems(package, study):
    languages = {each.path: each.language for each in package.solutions}
    editorial = study.editorial
    shown = [[languages[path] for path in each.solutions] for each in editorial.approaches]
    assert list(CATALOGUE_LANGUAGES) in shown
    linked = {each.problem for each in (*editorial.follow_ups, *editorial.practise_next)}
    assert set(filter(None, linked)) <= set(bundled_packages()) - {package.slug}


def test_its_drawing_suits_its_examples_and_shows_the_walkthroughs_route(package, study):
    walkthrough, style = study.editorial.walkthrough, package.task.style
    assert walkthrough.input
    if study.drawing is None:
        return
    texts = [each.data.input.decode() for each in package.cases]
    for text in texts + [each.input for each in study.editorial.examples() if each.input]:
        drawing = draw(study.drawing, style, text)
        assert drawing.svg, drawing.caption
    drawing = draw(study.drawing, style, walkthrough.input)
    route = re.search(r"A best route(?: takes [^:.]*)?: ([^.]*)", drawing.caption + drawing.svg)
    stressed = set(re.findall(r"\*\*(\w+)\*\*", walkthrough.text))
    assert not route or stressed <= set(re.findall(r"\w+", route[1]))
