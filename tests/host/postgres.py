"""A real PostgreSQL server of the tests' own, in a folder that goes with it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.host.hosting import free_port
from tests.window.machine import lacking, output


def _program(name):
    """Debian keeps them off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True)
    return shutil.which(name) or next(iter(debians), None) or lacking("PostgreSQL")


class Cluster:
    def __init__(self, folder, durable):
        self._data = folder / "data"
        self._port = free_port()
        self._numbers = count()
        self._how = {"cwd": folder}
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(folder, "nobody")
            self._how["user"] = "nobody"
        self._options = f"-p {self._port} -h 127.0.0.1 -k {folder}" + " -F" * (not durable)
        initial = ("-U", "host", "--auth=trust", "--no-sync", "-E", "UTF8", "--no-locale")
        output(_program("initdb"), "-D", self._data, *initial, **self._how)

    def _control(self, *words):
        command = [_program("pg_ctl"), "-D", self._data, "-l", self._data / "log", "-w", *words]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._how)

    def start(self):
        self._control("-o", self._options, "start")

    def crash(self):
        self._control("-m", "immediate", "stop")

    def new_database(self):
        """Returns its URL."""
        server = f"postgresql://host@127.0.0.1:{self._port}"
        name = f"venue{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def postgres(durable=False):
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder), durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
