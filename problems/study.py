"""A stored problem's study material."""

import logging

from pydantic import ValidationError

from problems.models import Problem
from problems.packages.study import Study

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
