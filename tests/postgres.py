"""A throwaway PostgreSQL server on loopback: `with Cluster() as cluster: url = cluster.new_database()`.

`with cluster.pooled(url) as url:` puts PgBouncer in front of it.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

_START_SECONDS = 60
_PGBOUNCER = """\
[databases]
* = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


def programs():
    """The folder of the server's programs, or None. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def pgbouncer():
    """The program's path, or None. Debian puts it where only root's PATH looks."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class Cluster:
    def __init__(self, *settings):
        """Settings are the server's own, such as "fsync=off"."""
        self._settings, self._server = settings, None
        self.password = secrets.token_hex(8)  # or any user of this machine could run programs through the server
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="wordle-postgres-"))
        try:
            self._create()
            self.port = _free_port()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        """Returns once the server answers. The port stays the same from one start to the next."""
        settings = ["listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories=", *self._settings]
        self._server = self._spawn(programs() / "postgres", "-D", "data", *(f"--{setting}" for setting in settings))
        self._wait_for(self._server, self._url("postgres"))

    def stop(self):
        if self._server:
            self._server.send_signal(signal.SIGINT)  # a fast shutdown, which does not wait for clients
            self._server.wait()

    def restart(self):
        self.stop()
        self.start()

    def new_database(self):
        """The URL of an empty database."""
        name = f"wordle_{secrets.token_hex(4)}"
        self._execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def drop_database(self, url):
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    @contextmanager
    def pooled(self, url):
        """The same database through PgBouncer in transaction mode, with fewer sessions than a bot has connections."""
        port = _free_port()
        (self._folder / "users").write_text(f'"wordle" "{self.password}"\n')
        (self._folder / "pgbouncer.ini").write_text(_PGBOUNCER.format(server_port=self.port, port=port))
        pooler, url = self._spawn(pgbouncer(), "pgbouncer.ini"), url.replace(f":{self.port}/", f":{port}/")
        try:
            self._wait_for(pooler, url)
            yield url
        finally:
            pooler.kill()
            pooler.wait()

    def _wait_for(self, process, url):
        deadline = time.monotonic() + _START_SECONDS
        while True:
            try:
                return psycopg.connect(url).close()
            except psycopg.OperationalError:
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{process.args[0]} did not start:\n{self._log()}") from None
                time.sleep(0.02)

    def _create(self):
        (self._folder / "password").write_text(self.password)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        login = ["--username=wordle", "--pwfile=password", "--auth=scram-sha-256"]
        if self._spawn(programs() / "initdb", "data", *login, "--encoding=UTF8", "--no-locale", "--no-sync").wait():
            raise RuntimeError(f"initdb failed:\n{self._log()}")

    def _spawn(self, *command):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(command, cwd=self._folder, user=self._user, stdout=log, stderr=log)

    def _log(self):
        return (self._folder / "log").read_text(errors="replace")

    def _url(self, database):
        return f"postgresql://wordle:{self.password}@127.0.0.1:{self.port}/{database}"

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
