"""A stored problem's study material."""

import logging

from pydantic import ValidationError

from problems.definition.solution import SHOWN_ROLES, role_of
from problems.definition.study_material import Editorial, Study
from problems.models import Problem, StoredSolution
from problems.store.wording import wording_of

logger = logging.getLogger(__name__)


def study_of(problem: Problem) -> Study:
    """Keys that do not keep the schema are left out, so that the problem can still be solved."""
    try:
        return Study.model_validate(problem.study)
    except ValidationError as error:
        faulty = {each["loc"][0] for each in error.errors() if each["loc"]}
    logger.warning("The study material of %s is not valid: mend it in the admin.", problem.slug)
    sound = [key for key in Study.model_fields if key in problem.study and key not in faulty]
    try:
        return Study.model_validate({key: problem.study[key] for key in sound})
    except ValidationError:
        return Study()


def newest_study(problem: Problem) -> Study:
    """That of the draft, if it has its own."""
    return study_of(Problem(slug=problem.slug, study=wording_of(problem)["study"]))


def code_of(problem: Problem, editorial: Editorial) -> list[list[StoredSolution]]:
    """For each approach, its files in the published revision: those that were verified."""
    paths = {path for approach in editorial.approaches for path in approach.solutions}
    stored = StoredSolution.objects.filter(revision=problem.published_revision_id, path__in=paths)
    by_path = {each.path: each for each in stored if role_of(each.path) in SHOWN_ROLES}
    return [
        [by_path[path] for path in approach.solutions if path in by_path]
        for approach in editorial.approaches
    ]
