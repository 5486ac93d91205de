"""`ladder web`, workers and the sweeper as processes apart, each of which can be ended alone."""

import json
import sqlite3
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support.postgresql import PostgreSQL
from tests.support.real_site import Site, free_port, wait_until

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
_MAKE_PEOPLE = """
import json
from django.test import Client
from judge.users.models import User
from judge.users.tokens import create_token
people = []
for name in {names!r}:
    user, browser = User.objects.create_user(name), Client()
    browser.force_login(user)
    session = browser.cookies["sessionid"].value
    people.append(dict(name=name, token=create_token(user, "test"), session=session))
print(json.dumps(people))
"""


@contextmanager
def running_cluster(database, workers, **settings):
    """Each worker judges one solution at a time. PostgreSQL waits for the disk, as in real use."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ladder-cluster-")))
        server = PostgreSQL(is_durable=True) if database == "postgresql" else None
        if server:
            stack.enter_context(server)
        cluster = stack.enter_context(Cluster(folder, server, **settings))
        cluster.start_redis()
        cluster.workers = [cluster.start_worker() for _ in range(workers)]
        cluster.sweeper = cluster.spawn("sweeper", **cluster.own_folder())
        cluster.start_web()
        for worker in cluster.workers:
            cluster.wait_for(worker)
        yield cluster


class Cluster(Site):
    def __init__(self, folder, postgresql, **settings):
        self.postgresql = postgresql
        self.redis_port = free_port()
        addresses = {
            "DATABASE_URL": postgresql.url if postgresql else "",
            "REDIS_URL": f"redis://127.0.0.1:{self.redis_port}/0",
        }
        super().__init__(folder, LADDER_SUBMIT_RATE="off", **addresses, **settings)

    def own_folder(self):
        """On PostgreSQL the parts share no file."""
        if not self.postgresql:
            return {}
        return {"LADDER_DATA_DIR": tempfile.mkdtemp(dir=self.data_directory)}

    def start_web(self):
        self.web = self.serve("web")

    def start_worker(self):
        return self.spawn("worker", "--workers", 1, **self.own_folder())

    def wait_for(self, worker):
        wait_until(lambda: f":{worker.pid} judges" in self.log() or worker.poll() is not None, 150)
        assert worker.poll() is None, self.log()

    def start_redis(self):
        options = ["--port", self.redis_port, "--bind", "127.0.0.1", "--dir", self.data_directory]
        self.redis = self.spawn(*options, "--save", "", program=["redis-server"])
        wait_until(self._redis_answers)

    def redis_client(self, **options):
        return redis.Redis("127.0.0.1", self.redis_port, retry=None, **options)

    def _redis_answers(self):
        try:
            with self.redis_client() as client:
                return client.ping()
        except redis.RedisError:
            return False

    def connect(self):
        """Each statement commits by itself."""
        if self.postgresql:
            return psycopg.connect(self.postgresql.url, autocommit=True)
        path = self.data_directory / "ladder.sqlite3"
        return closing(sqlite3.connect(path, timeout=60, isolation_level=None))

    def query(self, statement):
        with self.connect() as database:
            return database.execute(statement).fetchall()

    def wait_until_drained(self, seconds=60):
        with self.connect() as database:
            jobs = "SELECT 1 FROM submissions_job LIMIT 1"
            wait_until(lambda: not database.execute(jobs).fetchall(), seconds)

    def make_people(self, names):
        """Each has a `name`, an API `token` and the key of a `session` that is logged in."""
        return json.loads(self.run_script(_MAKE_PEOPLE.format(names=list(names))))

    def run_script(self, script):
        done = self.command("shell", "--no-imports", "--command", script)
        assert done.returncode == 0, done.stderr
        return done.stdout


def family_of(process):
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]
