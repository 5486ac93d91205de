def assert_refused(done, status, cause):
    assert done.returncode == status, done.stdout + done.stderr
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
