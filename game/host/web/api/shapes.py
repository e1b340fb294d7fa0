"""The bodies of requests and answers, as /openapi.json describes them."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from game.engine.board import TITLE_LIMIT
from game.engine.marks import UNSHADED, symbol
from game.host import limits
from game.host.rooms.replaying import Entry
from game.host.web.callers import TOKEN_FORM
from game.play.rooms import RoomKind, Style
from game.storage.syncing import MOST_RECORDS

Count = Annotated[int, Field(ge=0, lt=2**31)]
Large = Annotated[int, Field(ge=0, lt=2**45)]
Millis = Annotated[float, Field(ge=0, lt=2**31)]
Title = Annotated[str, Field(max_length=TITLE_LIMIT)]
Short = Annotated[str, Field(max_length=200)]
Mark = Annotated[str, Field(max_length=100, pattern="^[ -~]*$")]
Symbol = Literal["#", ".", "1", "2", "3", "4", "5", "6", "7", "8", "9", ""]
Digit = Annotated[int, Field(ge=1, le=9)]

_VALUES = {symbol(value): value for value in range(UNSHADED + 1)}


class NewRoom(BaseModel):
    kind: RoomKind
    title: Title = ""
    boards: list[str] = Field([], max_length=limits.BOARDS, description="Links; none for a Rush")
    style: Style = Field("through", description="Of a race")
    puzzle: Short = Field("doppelblock", description="Of a Rush")
    players_start: bool = Field(False, description="A race starts when all its players are ready")
    ranked: bool = Field(False, description="Of a set; races and events always are")
    on_wall: bool = Field(True, description="A set never is")
    opens: datetime | None = None
    closes: datetime | None = None


class RoomMade(BaseModel):
    code: str
    join: str


class NewPlayer(BaseModel):
    name: Short
    token: str | None = Field(
        None, pattern=TOKEN_FORM, description="Made by the device, so that it can safely ask twice"
    )


class Seated(BaseModel):
    player: int
    token: str
    name: str


class NewResult(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=100)]
    board: Count = 0
    moves: list[tuple[Millis, Count, Count, Symbol | Digit | None]] = Field(
        max_length=limits.MOVES, description="Milliseconds, row, column, value; null empties"
    )
    edition: Count | None = None
    hints: Count = 0
    waited: Count = Field(0, description="Milliseconds since the finish")

    def entries(self) -> list[Entry]:
        return [
            Entry(round(millis), row, col, _VALUES.get(str(value)))
            for millis, row, col, value in self.moves
        ]


class Taken(BaseModel):
    id: str


class StandingRow(BaseModel):
    rank: int | None
    name: str
    solved: int
    seconds: float
    player: int
    hints: int
    wins: int
    points: int | None


class Progress(BaseModel):
    board: Count
    written: list[Count] = Field(max_length=400, description="Each square's values, as bits")
    edition: Count | None = None
    hints: Count = 0
    idle: Count = Field(0, description="Milliseconds since the last entry")
    points: Count = 0


class Readiness(BaseModel):
    ready: bool = True


class NewDevice(BaseModel):
    name: Title


class Invitation(BaseModel):
    pairing: str


class PairingCode(BaseModel):
    code: Short


class Paired(BaseModel):
    name: str
    token: str


class DeviceHealth(BaseModel):
    version: Short = ""
    clock: Large = 0
    last_round: Large | None = None
    free_bytes: Large | None = None
    trouble: Short = ""


class SyncRequest(BaseModel):
    health: DeviceHealth = DeviceHealth()
    since: Mark = ""
    until: Mark = ""
    records: list[Any] = Field([], max_length=MOST_RECORDS)
    after: Large = Field(0, description="The last of the venue's changes that the device has")
