"""Running `ladder` commands, and what they must answer."""


def assert_refused(done, status, cause):
    assert done.returncode == status, done.stdout + done.stderr
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def succeed(site, *arguments, **environment):
    done = site.command(*arguments, **environment)
    assert done.returncode == 0, done.stderr
    return done


def refusal(site, *arguments):
    done = site.command(*arguments)
    assert done.returncode == 2, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr
