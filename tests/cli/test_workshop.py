import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.play.workshop import JobCancelled, JobLost, Workshop, report_progress
from tests.cli import workshop_jobs as jobs
from tests.tools.inline_workshop import InlineWorkshop

ROOT = Path(__file__).resolve().parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return value


def result(job):
    eventually(job.done)
    return job.result()


def gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


@pytest.fixture
def workshop():
    workshop = Workshop()
    yield workshop
    workshop.close()


@pytest.fixture(params=["process", "no python", "broken python", "inline"])
def any_workshop(request, monkeypatch, workshop):
    if request.param.endswith("python"):
        monkeypatch.setattr(sys, "executable", "/bin/false" if "broken" in request.param else "")
    return InlineWorkshop() if request.param == "inline" else workshop


def test_every_workshop_returns_raises_and_reports(any_workshop):
    assert result(any_workshop.submit(divmod, 7, 2)) == (3, 1)
    with pytest.raises(ValueError, match="out of tiles"):
        result(any_workshop.submit(jobs.fail, "out of tiles"))
    with pytest.raises(Exception, match=r"pickle|local object"):
        result(any_workshop.submit(jobs.unpicklable))
    assert result(any_workshop.submit(jobs.chatter)) == "unharmed"
    job = any_workshop.submit(report_progress, 41)
    assert (result(job), job.progress) == (None, 41)
    job.cancel()
    report_progress(42)
    assert (job.result(), job.progress) == (None, 41)


def test_closing_cancels_what_is_left(any_workshop, tmp_path):
    waiting = [any_workshop.submit(jobs.wait_for, tmp_path / "never") for _ in range(2)]
    any_workshop.close()
    for job in waiting:
        with pytest.raises(JobCancelled):
            result(job)


@on_linux
def test_the_child_is_another_process_of_lower_priority_without_pygame(workshop):
    pid = result(workshop.submit(os.getpid))
    assert pid != os.getpid()
    assert result(workshop.submit(os.nice, 0)) == min(os.nice(0) + 10, 19)
    assert not result(workshop.submit(jobs.loaded, "pygame"))
    os.kill(pid, signal.SIGINT)
    assert result(workshop.submit(os.getpid)) == pid
    workshop.close()
    assert eventually(lambda: gone(pid))


def test_urgent_jobs_go_first_and_the_rest_keep_their_order(workshop, tmp_path):
    gate = workshop.submit(jobs.wait_for, tmp_path / "gate", urgent=True)
    eventually(lambda: gate.progress)
    log = tmp_path / "log"
    queued = [workshop.submit(jobs.note, log, word, urgent=word.isupper()) for word in "abCdE"]
    queued[1].cancel()
    (tmp_path / "gate").touch()
    result(queued[3])
    assert log.read_text().split() == list("CEad")


@pytest.mark.parametrize("python", [sys.executable, ""], ids=["process", "thread"])
def test_an_urgent_job_pre_empts_a_long_one_which_then_runs_again(
    workshop, tmp_path, monkeypatch, python
):
    monkeypatch.setattr(sys, "executable", python)
    slow = workshop.submit(jobs.wait_for, tmp_path / "gate")
    for _ in range(3):  # more often than a job may see its process die
        slow.progress = 0
        eventually(lambda: slow.progress)
        assert result(workshop.submit(abs, -3, urgent=True)) == 3
    assert not slow.done()
    (tmp_path / "gate").touch()
    assert (result(slow) == os.getpid()) == (python == "")


def test_cancelling_stops_a_running_job(workshop):
    job = workshop.submit(jobs.hog)
    pid = eventually(lambda: job.progress)
    job.cancel()
    assert job.done()
    assert result(workshop.submit(os.getpid)) != pid


def test_a_job_whose_process_dies_is_retried_once(workshop, tmp_path):
    assert result(workshop.submit(jobs.die, tmp_path / "once", 1)) == "survived"
    with pytest.raises(JobLost):
        result(workshop.submit(jobs.die, tmp_path / "always", 9))
    assert (tmp_path / "always").read_text() == "try try "
    assert result(workshop.submit(abs, -1)) == 1


GAME = """
import sys, time
from game.play.workshop import Workshop
from tests.cli import workshop_jobs as jobs
job = Workshop().submit(jobs.hog)
while not job.progress:
    time.sleep(0.01)
try:
    print(job.progress, flush=True)
    sys.stdin.read()
except KeyboardInterrupt:
    pass
"""


@on_linux
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT", "exit"])
def test_the_child_ends_with_the_game_in_the_middle_of_a_job(ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=ROOT, process_group=0, **pipes) as game:
        child = int(game.stdout.readline())
        assert not gone(child)
        if ending != "exit":
            os.killpg(game.pid, getattr(signal, ending))
        assert game.communicate(timeout=30)[1] == b""
    assert eventually(lambda: gone(child))


def test_the_child_ends_when_its_pipe_closes_as_it_must_where_there_is_no_prctl():
    serve = "from game.play.workshop_child import serve; serve()"
    call = pickle.dumps(pickle.dumps((time.sleep, (600,))))
    child = subprocess.run(
        [sys.executable, "-c", serve], cwd=ROOT, input=call, capture_output=True, timeout=30
    )
    assert (child.returncode, child.stderr) == (0, b"")


def test_the_child_retires_after_working_ahead_and_another_takes_the_next_job(workshop):
    first = result(workshop.submit(os.getpid))
    eventually(lambda: gone(first))
    assert result(workshop.submit(os.getpid, urgent=True)) != first
