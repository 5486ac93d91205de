from dataclasses import replace

import pytest

from problems.grading.trial import compile_solution
from sandbox.languages import LANGUAGES
from submissions.worker import handover
from tests.support.cluster import Cluster
from tests.support.sample_programs import solution_of, task_of


@pytest.mark.slow
def test_only_the_same_users_same_program_is_not_compiled_again(tmp_path, monkeypatch):
    def refuse(*_):
        raise RuntimeError("It was compiled again.")

    def take_over(user_id=1, problem="total", **changes):
        with handover.taking_over(user_id):
            return compile_solution(task_of(problem), replace(solution, **changes))

    solution = solution_of("total/accepted/plain.cpp")
    with Cluster(tmp_path, None) as cluster, cluster.redis_client() as client:
        cluster.start_redis()
        monkeypatch.setattr(handover, "redis_client", lambda: client)
        with handover.handing_over(1):
            program = compile_solution(task_of("total"), solution)
        monkeypatch.setattr(type(LANGUAGES["cpp"]), "compile", refuse)
        assert take_over() == program
        for change in ({"user_id": 2}, {"problem": "reversed"}, {"source": "int other;"}):
            with pytest.raises(RuntimeError, match="compiled again"):
                take_over(**change)
        cluster.stop()
        with pytest.raises(RuntimeError, match="compiled again"):
            take_over()
