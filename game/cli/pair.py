"""`pair`: joining this device to a host's Hall of Fame, and undoing that."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from game.app.network import Exchange, Request
from game.app.together.addresses import BadAddress, host_in
from game.app.together.calls import Line, answer_in
from game.app.together.pairing import ask_to_pair, pairing_in
from game.cli.data_folder import ADVICE, add_data_dir, folder_from
from game.cli.errors import BadUsage, MachineFault
from game.platforms.desktop.network import perform
from game.play.rooms import is_code, plain_code
from game.storage.records import Memo, Pairing, Record
from game.storage.store import Store
from game.storage.syncing import PAIRING_LENGTH
from game.text.languages import SOURCE


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("address", nargs="?", metavar="ADDRESS", help="the host's")
    parser.add_argument("code", nargs="*", metavar="CODE", help="from the desk's Kiosks page")
    parser.add_argument("--forget", action="store_true", help="stop syncing; all scores stay")
    add_data_dir(parser)


def run(args: Namespace) -> int:
    folder = folder_from(args)
    if args.forget:
        if args.address:
            raise BadUsage("--forget takes no address")
        with closing(Store(folder)) as store:
            _keep(store, folder, Pairing())
        print("This device is not paired.")
        return 0
    host, code = _checked(args)
    with closing(Store(folder)) as store:
        _keep(store, folder, Memo("last pairing", host))  # a code must not be spent for nothing
        _keep(store, folder, _ask(host, code))
    print(f"Paired with {host}. The game in {folder} now shares its Hall of Fame.")
    return 0


def _checked(args: Namespace) -> tuple[str, str]:
    if not args.code:
        raise BadUsage("it needs an ADDRESS and a CODE; the desk's Kiosks page gives both")
    if not is_code(code := plain_code("".join(args.code)), PAIRING_LENGTH):
        raise BadUsage(f"CODE: it has {PAIRING_LENGTH} characters, and no 0, 1, I, L or O")
    try:
        return host_in(args.address), code
    except BadAddress as error:
        raise BadUsage(f"ADDRESS: {error}, not {args.address[:80]!r}") from None


def _ask(host: str, code: str) -> Pairing:
    def at_once(request: Request) -> Exchange:
        exchange = Exchange()
        if error := perform(request, exchange):
            advice = "check that it runs with --lan, and that this device is on its network"
            cause = getattr(error, "strerror", None) or error
            raise MachineFault(f"{host} does not answer ({cause}); {advice}")
        return exchange

    answer = answer_in(ask_to_pair(Line(at_once, lambda: SOURCE), host, code))
    if pairing := pairing_in(answer, host, code):
        return pairing
    if answer.is_final:
        raise BadUsage(f"CODE: {answer.detail} The desk's Kiosks page gives another.")
    raise MachineFault(f"{host}: {answer.detail or 'that is no host; check the address'}")


def _keep(store: Store, folder: Path, record: Record) -> None:
    store.write(record)
    if not store.save().result():
        raise MachineFault(f"nothing was changed, as {folder} cannot be written to; {ADVICE}")
