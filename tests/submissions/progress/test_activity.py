"""Days and streaks in the learner's own time zone."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from judge.progress.heatmap import draw_heatmap
from submissions.progress.activity import Activity, activity_of


@pytest.fixture
def activity(practice, monkeypatch):
    """Takes the local times of the submissions, and last the present."""

    def work(zone_name, *times):
        zone = ZoneInfo(zone_name)
        *moments, now = (datetime.fromisoformat(each).replace(tzinfo=zone) for each in times)
        for moment in moments:
            practice.hand_in(at=moment)
        monkeypatch.setattr(timezone, "now", lambda: now.astimezone(UTC))
        return activity_of(practice.user.id, zone)

    return work


@pytest.mark.parametrize(
    ("zone", "change"),
    [
        ("America/New_York", date(2026, 3, 8)),
        ("America/New_York", date(2026, 11, 1)),
        ("Australia/Lord_Howe", date(2026, 4, 5)),
        ("America/Santiago", date(2026, 4, 4)),
        ("Asia/Kathmandu", date(2026, 1, 1)),
    ],
)
def test_a_day_is_one_day_however_long_the_clocks_make_it(activity, zone, change):
    days = [change + timedelta(days=offset) for offset in (-1, 0, 1)]
    times = [f"{day} {time}" for day in days for time in ("00:01", "23:58")]
    found = activity(zone, *times, f"{days[-1]} 23:59")
    assert (found.days, found.current_streak) == (dict.fromkeys(days, 2), 3)


def test_a_missed_day_breaks_a_streak_though_it_has_only_23_hours(activity):
    found = activity("Europe/Berlin", "2026-03-28 23:50", "2026-03-30 00:10", "2026-03-30 09:00")
    assert (found.current_streak, found.longest_streak) == (1, 1)


@pytest.mark.parametrize(("now", "streak"), [("2026-06-03 23:59", 2), ("2026-06-04 00:00", 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(activity, now, streak):
    found = activity("Pacific/Auckland", "2026-06-01 08:00", "2026-06-02 08:00", now)
    assert (found.current_streak, found.longest_streak) == (streak, 2)


def test_the_heatmap_covers_a_year_and_streaks_go_further_back(activity):
    found = activity("UTC", "2025-05-31", "2025-06-01", "2025-06-02", "2026-06-01")
    assert (list(found.days), found.longest_streak) == ([date(2025, 6, 2)], 3)


def test_the_heatmap_puts_each_day_in_its_weekdays_row():
    monday = date(2026, 6, 1)
    drawn = draw_heatmap(Activity(monday, {monday: 9, monday - timedelta(days=1): 1}, 2, 2))
    *_, sunday_cell, monday_cell = cells = drawn.split("<rect")[1:]
    assert len(cells) == 365
    assert sunday_cell.startswith(' class="level-1" x="846" y="114"')
    assert monday_cell.startswith(' class="level-4" x="862" y="18"')
    assert "9 submissions on 1 Jun 2026" in monday_cell


@pytest.mark.parametrize(
    ("zone", "change"),
    [
        ("UTC", "2026-01-01"),
        ("Asia/Kathmandu", "2026-01-01"),
        # Midnight is skipped, comes twice, and is stepped back over.
        ("America/Havana", "2026-03-08"),
        ("America/Havana", "2026-11-01"),
        ("America/Santiago", "2026-04-05"),
    ],
)
def test_each_submission_counts_on_its_own_day_to_the_microsecond(
    practice, monkeypatch, zone, change
):
    zone = ZoneInfo(zone)
    midnight = datetime.fromisoformat(change).replace(tzinfo=zone).astimezone(UTC)
    moments = [
        midnight + timedelta(hours=hours, microseconds=microseconds)
        for hours in (24, -24, 23, -1, 0, 1, 25)
        for microseconds in (1, 0, -1)
    ]
    for moment in moments:
        practice.hand_in(at=moment)
    monkeypatch.setattr(timezone, "now", lambda: max(moments))
    expected = Counter(moment.astimezone(zone).date() for moment in moments)
    assert activity_of(practice.user.id, zone).days == expected
