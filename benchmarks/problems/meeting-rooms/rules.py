MOST_MEETINGS, LATEST, LONGEST_GAP = 10_000, 1_000_000, 1000


def validate(meetings: list[list[int]], gap: int) -> None:
    if len(meetings) > MOST_MEETINGS or not 0 <= gap <= LONGEST_GAP:
        raise ValueError(f"there are up to {MOST_MEETINGS} meetings, and gap is 0 to {LONGEST_GAP}")
    for meeting in meetings:
        if len(meeting) != 2 or not 0 <= meeting[0] < meeting[1] <= LATEST:
            raise ValueError(f"{meeting} must be a start and a later end, from 0 to {LATEST}")
