"""Each client has a share of the lab's queue."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from judge.lab.fair_queue import FairQueue, NoTurnError
from tests.support.real_site import wait_until


@contextmanager
def queue_behind(first, others, places=8):
    """Yields the requests, all waiting or refused, and the list of those served in the end.

    A request's name is its address, its user and its number.
    """
    turns, served, asked = FairQueue(places, 30), [], {}

    def ask(name):
        with turns.take((name[0], name[1])):
            served.append(name)

    with ThreadPoolExecutor(len(others)) as threads, turns.take(tuple(first)):
        for name in others:
            asked[name] = threads.submit(ask, name)
            wait_until(lambda: len(turns) - 1 + sum(f.done() for f in asked.values()) == len(asked))
        yield asked, served
    assert len(turns) == 0


def refused(asked):
    return [name for name, each in asked.items() if isinstance(each.exception(), NoTurnError)]


def test_a_newcomer_waits_for_one_request_of_a_flood_and_then_they_take_turns():
    with queue_behind("Aa", ["Aa1", "Aa2", "Aa3", "Bb1", "Bb2"]) as (_, served):
        assert served == []
    assert served == ["Bb1", "Aa1", "Bb2", "Aa2", "Aa3"]


def test_a_full_queue_turns_away_the_client_who_holds_most_of_it():
    with queue_behind("Aa", ["Aa1", "Aa2", "Aa3", "Bb1"], places=3) as (asked, served):
        pass
    assert (refused(asked), served) == (["Aa2", "Aa3"], ["Bb1", "Aa1"])


def test_many_accounts_at_one_address_have_one_share_and_divide_it():
    with queue_behind("Aa", ["Aa1", "Ab1", "Ac1", "Bd1"], places=4) as (asked, served):
        pass
    assert (refused(asked), served) == (["Aa1"], ["Bd1", "Ab1", "Ac1"])


def test_one_who_waits_too_long_leaves_the_queue():
    turns = FairQueue(2, 0.01)
    with turns.take(("A",)):
        with pytest.raises(NoTurnError), turns.take(("B",)):
            pass
        assert len(turns) == 1
