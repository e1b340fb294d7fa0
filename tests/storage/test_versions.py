import shutil
from pathlib import Path

import pytest

from game.storage.schema import MIGRATIONS
from tests.storage import sample
from tests.storage.making import COPY, MAIN, NOON, TABLE, finish, listed, opened, score


@pytest.mark.parametrize("lost", [None, MAIN, COPY])
@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_folder_of_each_version_opens_whole(tmp_path, version, lost):
    folder = shutil.copytree(Path(__file__).parent / "data" / f"v{version}", tmp_path / "data")
    if lost:
        (folder / lost).unlink()
    with opened(folder) as store:
        assert (listed(store), listed(store, sample.DAILY)) == (sample.SCORES, [sample.DAILY_SCORE])
        assert store.best(TABLE) == sample.UNNAMED.millis
        assert {key: store.setting(key, None) for key in sample.SETTINGS} == sample.SETTINGS
        assert store.daily_dates("four-by-four") == [sample.DAILY.daily]
        assert store.statistics(TABLE).result().solved == 7
        if lost != MAIN:
            assert (store.round, store.stock) == (sample.ROUND, sample.STOCK)
            assert store.was_shown(sample.UNNAMED.link)
            assert store.play_counts(NOON.date()).result()[0] == ("doppelblock", 6, 7, 6, 6)
            assert store.take_warning() is None
        assert store.rank_of(finish(store, score("New", 65_000)), None).result() == 3
