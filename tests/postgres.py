"""A throwaway PostgreSQL server on loopback: `with Cluster() as cluster: url = cluster.new_database()`."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

_START_SECONDS = 60


def programs():
    """The folder of the server's programs, or None. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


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
        self._server = self._spawn("postgres", *(f"--{setting}" for setting in settings))
        deadline = time.monotonic() + _START_SECONDS
        while True:
            try:
                return self._execute("SELECT 1")
            except psycopg.OperationalError:
                if self._server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"PostgreSQL did not start:\n{self._log()}") from None
                time.sleep(0.02)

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

    def _create(self):
        (self._folder / "password").write_text(self.password)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        login = ["--username=wordle", "--pwfile=password", "--auth=scram-sha-256"]
        if self._spawn("initdb", *login, "--encoding=UTF8", "--no-locale", "--no-sync").wait():
            raise RuntimeError(f"initdb failed:\n{self._log()}")

    def _spawn(self, program, *arguments):
        command = [programs() / program, "-D", "data", *arguments]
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
