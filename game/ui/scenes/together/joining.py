"""The ways into a room: a typed code, an address, a ticket, or an unfinished match."""

from functools import partial

from game.app.network import RoomAddress
from game.app.together.addresses import BadAddress, room_in
from game.app.together.room_line import Rejection
from game.play.match import LiveMatch
from game.play.rooms import spaced
from game.storage.records import Ticket
from game.text.messages import _, as_sentence
from game.ui.context import Context
from game.ui.scenes.common.naming import NameScene
from game.ui.scenes.common.question import tell
from game.ui.scenes.together.code_entry import CodeEntryScene, HostScene
from game.ui.scenes.together.room import RoomScene

_CANNOT_JOIN = _("Cannot join")


class JoinNameScene(NameScene):
    has_work_to_lose = False

    def abandon(self) -> None:
        """Somebody who has walked away takes no seat."""


def _usual_host(ctx: Context) -> str:
    return ctx.own_host or ctx.core.together.usual_host


def ask_for_a_code(ctx: Context) -> None:
    ctx.stage.home(CodeEntryScene(ctx, _usual_host(ctx)))


def join_pasted(ctx: Context, text: str) -> None:
    if not ctx.stage.accepts_boards:
        ctx.notices.append(_("Finish here first, then try that board again."))
        return
    try:
        join_room(ctx, room_in(text))
    except BadAddress as error:
        tell(ctx, _CANNOT_JOIN, as_sentence(error.message))


def join_room(ctx: Context, address: RoomAddress, name: str = "") -> None:
    together = ctx.core.together
    address = address._replace(host=address.host or _usual_host(ctx))
    if not address.host:
        ctx.stage.push(
            HostScene(ctx, "", lambda host: join_room(ctx, address._replace(host=host), name))
        )
    elif ctx.own_host not in ("", address.host):
        advice = _(
            "That room is on another host. Open {address} in this browser.", address=address.host
        )
        tell(ctx, _CANNOT_JOIN, advice)
    elif ticket := together.ticket_for(address, name):
        enter_room(ctx, ticket)
    elif name:
        enter_room(ctx, together.new_ticket(address, name))
    else:
        offer = ctx.core.naming.own_name or (together.tickets[-1].name if together.tickets else "")
        _ask_name(ctx, address, offer)


def _ask_name(ctx: Context, address: RoomAddress, offer: str) -> None:
    title = _("Room {code}", code=spaced(address.code))
    then = partial(join_room, ctx, address)
    initials = ctx.config.initials
    ctx.stage.push(JoinNameScene(ctx, title, offer, then, lambda name: _("Join"), initials))


def enter_room(ctx: Context, ticket: Ticket) -> None:
    def turned_away(rejection: Rejection, was_in: bool) -> None:
        ctx.stage.home()
        if rejection.is_of_the_name:
            _ask_name(ctx, RoomAddress(ticket.host, ticket.code), "")
        elif not was_in:
            ctx.stage.push(CodeEntryScene(ctx, ticket.host, ticket.code, ticket.name))
        tell(ctx, ticket.title or (_("Together") if was_in else _CANNOT_JOIN), rejection.reason)

    ctx.stage.home()  # first, so that any room that is open is left
    ctx.stage.push(RoomScene(ctx, ctx.core.together.sit(ticket, ctx.now), turned_away))


def return_to_room(ctx: Context, live: LiveMatch) -> None:
    """A match that was imported has come without its seat."""
    if ticket := ctx.core.together.ticket_of(live):
        enter_room(ctx, ticket)
    else:
        ctx.referee.give_up(live, ctx.now)
        ctx.notices.append(_("That round's room is not open on this device."))
