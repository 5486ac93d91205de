"""Checking what the site stored against what people sent.

A verdict that is written twice leaves no trace in its row, so triggers note every write.
"""

from collections import Counter, defaultdict

_TRIGGERS = {
    "verdict": ("submissions_judging", "verdict", "NEW.submission_id"),
    "failure": ("submissions_job", "failures", "NEW.id"),
}


def install_triggers(cluster):
    with cluster.connect() as database:
        database.execute("CREATE TABLE drill_writes (kind text, subject bigint)")
        for kind, (table, column, subject) in _TRIGGERS.items():
            note = f"INSERT INTO drill_writes VALUES ('{kind}', {subject});"
            action = f"BEGIN {note} END"
            if cluster.postgresql:
                database.execute(
                    f"CREATE FUNCTION note_{kind}() RETURNS trigger LANGUAGE plpgsql"
                    f" AS $$ BEGIN {note} RETURN NULL; END $$"
                )
                action = f"EXECUTE FUNCTION note_{kind}()"
            database.execute(
                f"CREATE TRIGGER {kind}s AFTER UPDATE OF {column} ON {table} FOR EACH ROW {action}"
            )


def writes(cluster, kind):
    """A verdict's by its submission, and a failure's by its job."""
    rows = cluster.query(f"SELECT subject FROM drill_writes WHERE kind = '{kind}'")
    return Counter(subject for (subject,) in rows)


def audit(cluster, crowd):
    cluster.wait_until_drained(30)
    entries = sorted(crowd.entries, key=lambda entry: entry.id)
    stored = cluster.query(
        """SELECT submission.id, username, source, verdict FROM submissions_submission AS submission
           JOIN accounts_user AS person ON person.id = user_id
           LEFT JOIN submissions_judging ON submission_id = submission.id"""
    )
    sent = [(each.id, each.person["name"], each.source, each.expected) for each in entries]
    _same("submissions", Counter(stored), Counter(sent))
    _same("verdicts written", writes(cluster, "verdict"), Counter(each.id for each in entries))
    wrong = [each for each in entries if each.verdict != each.expected]
    assert not wrong, f"People were shown wrong verdicts: {wrong[:3]}"
    pending = cluster.query("SELECT judging_id FROM submissions_diagnosis WHERE NOT is_finished")
    assert not pending, f"Diagnoses were left pending: {pending}"

    by_name = defaultdict(list)
    for entry in entries:
        by_name[entry.person["name"]].append(entry)
    for own in by_name.values():
        _check_progress(crowd, own[0].person, len(own))


def _check_progress(crowd, person, count):
    items = crowd.get(person, "submissions", limit=1000).json()["items"][::-1]
    accepted = [place for place, item in enumerate(items, 1) if item["verdict"] == "accepted"]
    expected = {
        "attempts": count,
        "attempts_to_solve": accepted[0] if accepted else 0,
        "solved_at": items[accepted[0] - 1]["created_at"] if accepted else None,
    }
    progress = crowd.get(person, "me/progress/add").json()
    found = {name: progress[name] for name in expected}
    found["attempts_to_solve"] = found["attempts_to_solve"] or 0
    assert found == expected, f"The progress of {person['name']} is {found}, not {expected}."


def _same(subject, found, expected):
    assert found == expected, (
        f"The {subject} differ. Too many: {[*(found - expected)][:5]}. "
        f"Missing: {[*(expected - found)][:5]}."
    )
