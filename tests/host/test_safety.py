"""Each point of "Safe by default" in docs/host.md."""

import csv
import io
import re
import subprocess
import sys

import pytest
from sqlalchemy import select

from game.host import limits
from game.host.database.tables import metadata
from game.host.web.desk import new_room, rooms, session, venue
from tests.host.hosting import KEY, bearer, board, in_this_process, links
from tests.shared import SOAK
from tests.storage.making import score

OPEN_TO_ALL = {"/healthz", "/api/rooms/{code}/players", "/api/devices/pair"}
FOR_THE_KEY = {
    *("post /api/rooms", "delete /api/rooms/{code}", "post /api/rooms/{code}/start"),
    *("get /metrics", "get /api/scores", "post /api/devices"),
}
GOOD_BODY = {"id": "x", "moves": [], "board": 0, "written": [], "kind": "set", "name": "A"}
MARKUP = "<b x='\"&"
FORMULA = "=1+1"


def operations(client):
    paths = client.http.get("/openapi.json").json()["paths"]
    return [(method, path) for path in paths.keys() - OPEN_TO_ALL for method in paths[path]]


def test_no_route_answers_without_its_key_or_seat(client):
    room = client.room()
    seat, stranger, device = room.join("Ann"), client.room().join("Bo"), client.pair().token
    found = operations(client)
    assert {f"{method} {path}" for method, path in found} > FOR_THE_KEY
    for method, path in found:
        is_a_seats = "{code}" in path and f"{method} {path}" not in FOR_THE_KEY
        wrong = [
            None,
            "wrong",
            stranger,
            *[seat] * (not is_a_seats),
            *[device] * ("sync" not in path),
        ]
        for token in wrong:
            headers = bearer(token) if token else {}
            address = path.format(code=room.code)
            answer = client.http.request(method, address, headers=headers, json=GOOD_BODY)
            assert (answer.status_code, answer.json()["problem"]) == (401, "needs-token"), path
    assert room.names() == ["Ann"]


def test_one_seat_cannot_act_as_another_and_the_key_is_no_seat(client):
    room = client.room()
    ann, bo = room.join("Ann"), room.join("Bo")
    anns = room.view()["players"][0]["player"]
    assert room.finish(bo, id="same", player=anns, name="Ann").status_code == 201
    assert [one["name"] for one in room.standings()] == ["Bo"]
    assert room.finish(ann, id="same").status_code == 201
    assert room.finish(KEY).status_code == 403


def desk_routes(method):
    routes = [route for part in (new_room, rooms, session, venue) for route in part.router.routes]
    return [route.path for route in routes if method in route.methods and route.path != "/desk"]


def filled(path, room):
    action = "hide" if "names" in path else "delete"
    return path.format(code=room.code, kind="set", player=3, action=action)


def test_the_desk_shows_nothing_to_a_browser_that_is_not_signed_in(one_host):
    room = one_host.room()
    room.join("Ann")
    assert room.code not in one_host.http.get("/desk").text
    for method in ("GET", "POST"):
        statuses = {
            one_host.http.request(method, filled(path, room)).status_code
            for path in desk_routes(method)
        }
        assert statuses == {401}
    assert one_host.http.post("/desk", data={"key": "wrong"}).status_code == 401


def test_no_other_site_can_send_the_desks_forms(one_host):
    room = one_host.room()
    answer = one_host.http.post("/desk", data={"key": KEY})
    assert {"httponly", "samesite=strict"} < set(answer.headers["set-cookie"].lower().split("; "))
    token = re.search('name="form_token" value="(.*?)"', one_host.http.get("/desk").text)[1]
    for path in desk_routes("POST"):
        address = filled(path, room)
        assert one_host.http.post(address, data={"form_token": "guess"}).status_code == 403
        foreign = {"origin": "http://other.example"}
        assert (
            one_host.http.post(address, data={"form_token": token}, headers=foreign).status_code
            == 403
        )
    assert room.view()["state"] == "running"


def test_signing_out_ends_the_session_at_the_host(client):
    client.sign_in()
    cookie = {"cookie": f"desk={client.http.cookies['desk']}"}
    client.press("/desk/sign-out")
    assert client.http.get("/desk/names", headers=cookie).status_code == 401


@pytest.mark.parametrize(
    ("name", "status"),
    [
        *[
            (name, 200)
            for name in ("localhost:1", "192.0.2.7", "[::1]:80", "pi.local", "Games.test")
        ],
        *[
            (name, 400)
            for name in (
                "evil.example",
                "localhost.evil.example",
                "a@localhost",
                "localhost/x",
                "localhost:x",
            )
        ],
    ],
)
def test_the_host_header_is_checked(tmp_path, name, status):
    with in_this_process(tmp_path, names=frozenset(["games.test"])) as client:
        assert client.http.get("/healthz", headers={"host": name}).status_code == status


def test_names_stay_text_in_every_page_and_csv_and_every_page_has_a_policy(client):
    room = client.room(title=MARKUP)
    for name in (MARKUP, FORMULA):
        room.finish(room.join(name))
    client.pair(MARKUP).sync(
        score(MARKUP, 1000), score(FORMULA, 2000), trouble=MARKUP, version=MARKUP
    )
    client.sign_in()
    here = f"/desk/rooms/{room.code}"
    for path in (
        "/wall",
        "/desk",
        here,
        f"{here}?player={room.player(MARKUP)}",
        "/desk/hall",
        "/desk/kiosks",
        "/desk/names",
    ):
        page = client.http.get(path)
        assert "&lt;b x=" in page.text and "<b x" not in page.text, path
        assert "default-src 'none'; script-src 'self';" in page.headers["content-security-policy"]
    for path in (f"{here}/results.csv", "/desk/hall.csv"):
        rows = csv.DictReader(io.StringIO(client.http.get(path).content.decode("utf-8-sig")))
        assert {row["name"] for row in rows} == {MARKUP, f"'{FORMULA}"}


def test_no_secret_is_stored_or_streamed_and_no_board_is_sent_early(client):
    room = client.room("race")
    client.sign_in()
    pairing = client.post("/api/devices", name="Spare").json()["pairing"]
    secrets = [KEY, room.join("Ann"), client.pair().token, client.http.cookies["desk"], pairing]
    with client.host.database.reading() as connection:
        stored = str([connection.execute(select(table)).all() for table in metadata.sorted_tables])
    assert "Ann" in stored and [one for one in secrets if one in stored] == []
    with room.listen() as stream:
        room.post("start")
        heard = [next(iter(stream)) for _event in range(4)]
    told = str([heard, room.view(), client.http.get("/wall").text])
    assert "countdown" in told and links()[0] not in told and "solution" not in told
    assert str(list(board().solution)) not in told and "hash" not in told


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 25, "FUCK", "\x00"])
def test_a_name_that_no_wall_should_show_is_refused(one_host, name):
    assert one_host.room().post("players", None, name=name).status_code == 422


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(one_host):
    path = f"{one_host.room().path}/players"
    body = b" " * (limits.BODY_BYTES + 1)
    for content in (body, iter([body])):
        answer = one_host.http.post(
            path, content=content, headers={"content-type": "application/json"}
        )
        assert (answer.status_code, answer.json()["problem"]) == (413, "too-large")


def test_seats_rooms_devices_and_streams_have_limits(client, monkeypatch):
    for limit in ("SEATS", "ROOMS", "DEVICES", "STREAMS_A_SEAT"):
        monkeypatch.setattr(limits, limit, 1)
    monkeypatch.setattr(limits, "STREAMS", 2)
    room = client.room()
    ann = room.join("Ann")
    client.pair()
    assert room.post("players", None, name="Bo").status_code == 429
    assert client.post("/api/rooms", kind="set", boards=links()).status_code == 429
    assert client.post("/api/devices", name="Another").status_code == 429
    with room.listen(ann) as first:
        first.next("room")
        assert client.get(f"{room.path}/events", ann).status_code == 429
        with room.listen() as second:
            second.next("room")
            assert client.get(f"{room.path}/events").status_code == 429


def test_guessing_codes_is_stopped_and_the_class_plays_on(one_host):
    room, unknown = one_host.room(), one_host.room()
    one_host.host.code_guesses._right.clear()  # as if the teacher were elsewhere
    ann = room.join("Ann")

    def guess(code):
        return one_host.post(f"/api/rooms/{code}/players", None, name="Eve").status_code

    assert {guess("222222") for _pupil in range(200)} == {404}
    statuses = [guess(f"X{number}") for number in range(limits.WRONG_CODES)]
    assert statuses == [404] * (limits.WRONG_CODES - 1) + [429]
    assert guess(unknown.code) == one_host.get(unknown.path, ann).status_code == 429
    assert (guess(room.code), room.finish(ann).status_code) == (201, 201)


def test_guessing_keys_is_stopped_but_not_by_a_class_of_lapsed_tokens(one_host):
    room = one_host.room()
    assert {one_host.get(room.path, f"{number:032x}").status_code for number in range(60)} == {401}
    statuses = [
        one_host.get("/metrics", f"guess {n}").status_code for n in range(limits.WRONG_KEYS + 1)
    ]
    assert statuses == [401] * limits.WRONG_KEYS + [429]
    assert one_host.get("/metrics").status_code == 200
    one_host.host.key_guesses._right.clear()  # an address that has never had it right
    assert one_host.get("/metrics").status_code == 429


def test_the_web_app_is_compressed_cacheable_and_all_that_is_served(tmp_path):
    site = tmp_path / "site"
    (site / "release-1").mkdir(parents=True)
    (site / "index.html").write_text("<script>go()</script>")
    (site / "release-1" / "main.js").write_text("go();" * 1000)
    (site / ".secret").write_text("no")
    with in_this_process(tmp_path, site=site) as client:
        script = client.http.get("/release-1/main.js")
        assert (script.headers["content-encoding"], script.text) == ("gzip", "go();" * 1000)
        assert "immutable" in script.headers["cache-control"]
        page = client.http.get("/")
        assert "'sha256-" in page.headers["content-security-policy"]
        assert (
            client.http.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
        )
        for path in (
            "/.secret",
            "/%2e%2e/host.db",
            "/release-1/%2e%2e/%2e%2e/host.db",
            "/%00",
            "/release-1",
        ):
            assert client.http.get(path).status_code == 404
        assert client.http.get("/k7m4qx").headers["location"] == "/?join=K7M4QX"


@pytest.mark.parametrize("who", ["key", "seat", "device"])
def test_no_request_that_schemathesis_makes_gives_a_500(client, tmp_path, who):
    room = client.room()
    token = {"key": KEY, "seat": room.join("Ann"), "device": client.pair().token}[who]
    paths = {"key": "^/", "seat": "^/api/rooms/", "device": "/sync$"}[who]
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ncode = "{room.code}"\n')
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{client.url}/openapi.json"),
        *(
            "--checks",
            "not_a_server_error",
            "--seed",
            "24",
            "--phases",
            "coverage,fuzzing" if SOAK else "fuzzing",
        ),
        *("--max-examples", "300" if SOAK else "12", "--generation-database", "none"),
        *("--header", f"Authorization: Bearer {token}", "--include-path-regex", paths),
        *(
            "--exclude-path-regex",
            "/(events|leave)$",
            "--exclude-method",
            "DELETE",
        ),  # they end, or never do
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and " passed" in done.stdout, done.stdout[-4000:]
