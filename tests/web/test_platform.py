"""The web platform's Python, which needs no browser. tests/browser has the rest."""

import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.config import Config
from game.engine.dealing import BoardKind
from game.jobs.work import WRITE_DELAY, JobLost
from game.platforms.web import runner as web_runner
from game.platforms.web.address import SETTING_UP_SECONDS, read_address
from game.platforms.web.events import Events
from game.platforms.web.saving import SYNC_DELAY, SyncingWorker, lines_in
from game.storage.store import Store
from game.ui.toolkit.inputs import Action
from tests.storage.making import listed, match, moves_saved, score


def address(query):
    return read_address(query, Path(), Config())


def test_an_address_takes_the_options_of_playing_and_lets_a_trackers_tail_pass():
    options, board, complaint, *_ = address(
        "Puzzle=four-by-four&level=HARD&seed=a+b&mute&idle=9&fbclid=1"
    )
    assert (options.kind, options.seed) == (BoardKind("four-by-four", 9, "hard"), "a b")
    assert (options.mute, options.kiosk, options.config.idle, board, complaint) == (
        True,
        False,
        9,
        None,
        None,
    )
    assert address("board=https://puzz.link/p?doppelblock/4/4/n").board.endswith(
        "?doppelblock/4/4/n"
    )
    assert not address("kiosk=0").options.kiosk


def test_an_address_asks_for_a_pin_only_just_after_it_was_typed():
    typed = 1_800_000_000
    request = address(f"kiosk&set-pin={typed}")
    asks = {later: request.asks_for_a_pin(typed + later) for later in (-1, 0, SETTING_UP_SECONDS)}
    assert asks == {-1: False, 0: True, SETTING_UP_SECONDS: False}
    assert not address("kiosk").asks_for_a_pin(typed)
    for query in (f"set-pin={typed}", "kiosk&set-pin=1234"):
        assert "takes no value" in str(address(query).complaint)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("puzzle=chess", "doppelblock or four-by-four, not 'chess'"),
        ("puzzle=four-by-four&size=6", "always size 9"),
        ("level=%00", "easy, medium, hard, expert or master"),
        ("levle=hard", "but there is 'level'"),
        ("window=800x480", "not for a browser"),
        ("board=", "empty"),
        ("board=x&seed=1", "only one of"),
        ("idle=nan", "number of seconds"),
        ("rotate=45", "0, 90, 180 or 270"),
        pytest.param("seed=" + "x" * 20_000, "20,000 characters", id="long"),
    ],
)
def test_a_bad_address_names_its_cause_and_leaves_a_kiosk_a_kiosk(query, cause):
    options, board, complaint, *_ = address(f"kiosk&{query}")
    assert cause in str(complaint) and (options.kiosk, options.kind, board) == (True, None, None)


@pytest.mark.parametrize(
    ("key", "code", "action", "digit"),
    [
        ("é", "Digit2", Action.DIGIT, 2),
        ("ArrowLeft", "Numpad4", Action.DIGIT, 4),
        ("ч", "KeyX", Action.SHADE, None),
        ("N", "KeyL", Action.NOTES, None),
        ("Dead", "", Action.OTHER, None),
    ],
)
def test_keys_mean_what_they_do_on_the_desktop(key, code, action, digit):
    (command,) = Events().inputs(["key", key, code, False, False], typing=False)
    assert (command.action, command.digit) == (action, digit)


@pytest.fixture
def browser():
    browser = SimpleNamespace(calls=[], journal="", sync=lambda: None)
    browser.work = lambda call, prints: browser.calls.append(call)
    browser.stop_work = lambda: browser.calls.append("stop")
    browser.has_room = True

    def keep_journal(text):
        if browser.has_room:
            browser.journal = text
        return browser.has_room

    browser.keep_journal = keep_journal
    return browser


def test_an_urgent_job_pre_empts_a_long_one_and_a_silent_worker_is_replaced(browser):
    runner = web_runner.WorkerRunner(browser)
    slow = runner.submit(abs, -1)
    runner.update(0)
    runner.report(web_runner.PROGRESS, 1)
    urgent = runner.submit(abs, -2, urgent=True)
    for now in range(1, 4):
        runner.update(now)
    assert browser.calls[1] == "stop" and pickle.loads(bytes.fromhex(browser.calls[2])) == (
        abs,
        (-2,),
    )
    web_runner.serve(browser.calls[2], runner.report)
    assert urgent.result() == 2 and not slow.done()
    for now in range(4, 130):
        runner.update(now)
    with pytest.raises(JobLost):
        slow.result()


def test_a_score_is_saved_only_once_synced_and_the_journal_holds_it_until_then(browser, tmp_path):
    worker = SyncingWorker(browser, "", kept=True)
    store = Store(tmp_path / "page", worker)
    store.on_write = worker.note
    for length in range(1, 51):
        store.write(match(length))
    entry = score("Ann", 5)
    for kept, lines in [(False, 52), (True, 0)]:
        store.write(entry)
        saved = store.save()
        worker.run(store.save)
        worker.keep_journal()
        revived = Store(tmp_path / f"revived {kept}", journal=lines_in(browser.journal))
        assert not saved.done() and (moves_saved(revived), listed(revived)) == ([50], [entry])
        worker.synced(kept)
        worker.keep_journal()
        assert saved.done() and (store.trouble is None) == kept
        assert browser.journal.count("\n") == lines


def test_copying_the_folder_is_put_off_only_while_the_journal_is_kept(browser):
    worker = SyncingWorker(browser, "", kept=True)
    for has_room, delay in [(True, SYNC_DELAY), (False, WRITE_DELAY), (True, SYNC_DELAY)]:
        browser.has_room = has_room
        worker.note(score("Ann", 5))
        worker.keep_journal()
        assert worker.write_delay == delay
