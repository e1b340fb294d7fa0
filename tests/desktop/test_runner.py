import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.jobs.work import JobCancelled, JobLost, report_progress
from game.platforms.desktop.runner import ProcessRunner
from tests.desktop import jobs
from tests.tools.inline_runner import InlineRunner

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
def runner():
    runner = ProcessRunner()
    yield runner
    runner.close()


@pytest.fixture(params=["process", "no python", "broken python", "inline"])
def any_runner(request, monkeypatch, runner):
    if request.param.endswith("python"):
        monkeypatch.setattr(sys, "executable", "/bin/false" if "broken" in request.param else "")
    return InlineRunner() if request.param == "inline" else runner


def test_every_runner_returns_raises_and_reports(any_runner):
    assert result(any_runner.submit(divmod, 7, 2)) == (3, 1)
    with pytest.raises(ValueError, match="out of tiles"):
        result(any_runner.submit(jobs.fail, "out of tiles"))
    with pytest.raises(Exception, match=r"pickle|local object"):
        result(any_runner.submit(jobs.unpicklable))
    assert result(any_runner.submit(jobs.chatter)) == "unharmed"
    job = any_runner.submit(report_progress, 41)
    assert (result(job), job.progress) == (None, 41)
    job.cancel()
    report_progress(42)
    assert (job.result(), job.progress) == (None, 41)


def test_closing_cancels_what_is_left(any_runner, tmp_path):
    waiting = [any_runner.submit(jobs.wait_for, tmp_path / "never") for _ in range(2)]
    any_runner.close()
    for job in waiting:
        with pytest.raises(JobCancelled):
            result(job)


@on_linux
def test_the_child_is_another_process_of_lower_priority_without_pygame(runner):
    pid = result(runner.submit(os.getpid))
    assert pid != os.getpid()
    assert result(runner.submit(os.nice, 0)) == min(os.nice(0) + 10, 19)
    assert not result(runner.submit(jobs.loaded, "pygame"))
    os.kill(pid, signal.SIGINT)
    assert result(runner.submit(os.getpid)) == pid
    runner.close()
    assert eventually(lambda: gone(pid))


def test_urgent_jobs_go_first_and_the_rest_keep_their_order(runner, tmp_path):
    gate = runner.submit(jobs.wait_for, tmp_path / "gate", urgent=True)
    eventually(lambda: gate.progress)
    log = tmp_path / "log"
    queued = [runner.submit(jobs.note, log, word, urgent=word.isupper()) for word in "abCdE"]
    queued[1].cancel()
    (tmp_path / "gate").touch()
    result(queued[3])
    assert log.read_text().split() == list("CEad")


@pytest.mark.parametrize("python", [sys.executable, ""], ids=["process", "thread"])
def test_an_urgent_job_pre_empts_a_long_one_which_then_runs_again(
    runner, tmp_path, monkeypatch, python
):
    monkeypatch.setattr(sys, "executable", python)
    slow = runner.submit(jobs.wait_for, tmp_path / "gate")
    for _ in range(3):  # more often than a job may see its process die
        slow.progress = 0
        eventually(lambda: slow.progress)
        assert result(runner.submit(abs, -3, urgent=True)) == 3
    assert not slow.done()
    (tmp_path / "gate").touch()
    assert (result(slow) == os.getpid()) == (python == "")


def test_cancelling_stops_a_running_job(runner):
    job = runner.submit(jobs.hog)
    pid = eventually(lambda: job.progress)
    job.cancel()
    assert job.done()
    assert result(runner.submit(os.getpid)) != pid


def test_a_job_whose_process_dies_is_retried_once(runner, tmp_path):
    assert result(runner.submit(jobs.die, tmp_path / "once", 1)) == "survived"
    with pytest.raises(JobLost):
        result(runner.submit(jobs.die, tmp_path / "always", 9))
    assert (tmp_path / "always").read_text() == "try try "
    assert result(runner.submit(abs, -1)) == 1


@on_linux
def test_a_child_that_stops_answering_is_replaced(runner, monkeypatch):
    monkeypatch.setattr("game.platforms.desktop.runner.MOST_MISSED_BEATS", 3)
    frozen = result(runner.submit(os.getpid, urgent=True))
    assert result(runner.submit(time.sleep, 2.5, urgent=True)) is None  # slow, but alive
    assert result(runner.submit(os.getpid, urgent=True)) == frozen
    os.kill(frozen, signal.SIGSTOP)
    assert result(runner.submit(os.getpid, urgent=True)) != frozen
    with pytest.raises(JobLost):
        result(runner.submit(jobs.hog, urgent=True))


GAME = """
import sys, time
from game.platforms.desktop.runner import ProcessRunner
from tests.desktop import jobs
job = ProcessRunner().submit(jobs.hog)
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
    serve = "from game.platforms.desktop.child import serve; serve()"
    call = pickle.dumps(pickle.dumps((time.sleep, (600,))))
    child = subprocess.run(
        [sys.executable, "-c", serve], cwd=ROOT, input=call, capture_output=True, timeout=30
    )
    assert (child.returncode, child.stderr) == (0, b"")


def test_the_child_retires_after_working_ahead_and_another_takes_the_next_job(runner):
    first = result(runner.submit(os.getpid))
    eventually(lambda: gone(first))
    assert result(runner.submit(os.getpid, urgent=True)) != first
