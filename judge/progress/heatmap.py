"""A year of activity as SVG: a column a week, from Monday down to Sunday."""

from bisect import bisect_right
from calendar import month_abbr
from datetime import timedelta

from django.utils.safestring import SafeString, mark_safe

from submissions.progress.activity import DAYS_SHOWN, Activity

# The fewest submissions that each shade stands for.
_LEVELS = (1, 2, 4, 8)
_STEP, _SIDE, _LEFT, _TOP = 16, 13, 30, 18
_WEEKDAYS = {0: "Mon", 2: "Wed", 4: "Fri"}
_COLUMNS = 53


def draw_heatmap(activity: Activity) -> SafeString:
    """It holds only numbers and dates, so nothing needs escaping."""
    first = activity.today - timedelta(days=DAYS_SHOWN - 1)
    parts = [
        f'<text y="{_TOP + row * _STEP + 10}">{name}</text>' for row, name in _WEEKDAYS.items()
    ]
    for offset in range(DAYS_SHOWN):
        day = first + timedelta(days=offset)
        column, row = divmod(offset + first.weekday(), 7)
        x, y = _LEFT + column * _STEP, _TOP + row * _STEP
        month = month_abbr[day.month]
        if day.day == 1 and column < _COLUMNS - 1:
            parts.append(f'<text x="{x}" y="11">{month}</text>')
        count = activity.days.get(day, 0)
        parts.append(
            f'<rect class="level-{bisect_right(_LEVELS, count)}" x="{x}" y="{y}" rx="3"'
            f' width="{_SIDE}" height="{_SIDE}"><title>{count or "No"} submission'
            f"{'' if count == 1 else 's'} on {day.day} {month} {day.year}</title></rect>"
        )
    return mark_safe(
        f'<svg viewBox="0 0 {_LEFT + _COLUMNS * _STEP} {_TOP + 7 * _STEP}" role="img"'
        f' aria-label="Days with a submission in the past year: {len(activity.days)}">'
        f"{''.join(parts)}</svg>"
    )
