"""The first page's list of online matches, each with how it stands."""

from collections.abc import Callable

import js

from base.words import numerals, say
from formats.routes import Route
from online.room import Room
from online.room_manager import friend_in
from rules.game import other
from ui.browser.dom import Element, by_id, make
from ui.services.notices import Notices

HOUR = 3600
ROW_PIXELS = 44


class MatchList:
    def __init__(
        self,
        matches: Callable[[], list[Room]],
        notices: Notices,
        is_in_sight: Callable[[], bool],
        now: Callable[[], int],
    ) -> None:
        self.element = by_id("rooms")
        self._matches = matches
        self._notices = notices
        self._is_in_sight = is_in_sight
        self._now = now
        self._rows: list[tuple[str, str, str, str, bool]] = []
        # For each room, how much of the friend's news the player has been told of.
        self._told: dict[str, int] = {}

    def show(self) -> None:
        if not self._is_in_sight():
            self._notices.withdraw(_waiting_words())
            return
        rooms = self._matches()
        # Those that call for the player come first.
        rooms = [room for calls in (True, False) for room in rooms if _state_of(room)[1] == calls]
        rows = [self._describe(room) for room in rooms]
        if rows != self._rows:
            self._rows = rows
            self.element.hidden = not rows
            self.element.replaceChildren(*[_entry(*row) for row in rows])
        self._announce(rooms)

    def mark_as_read(self, room: Room) -> None:
        self._told[room.invitation.name] = room.heard

    def _describe(self, room: Room) -> tuple[str, str, str, str, bool]:
        friend = friend_in(room) or (say("Your friend") if room.guest else say("Invitation"))
        board = room.invitation.terms.board
        pen, game = room.pen or room.guest_pen, room.match.game
        score = say("{most} to {fewest}", most=game.score(pen), fewest=game.score(other(pen)))
        parts = (
            [numerals(f"{board.columns}×{board.rows}")]
            + [score] * bool(room.log)
            + [_ago(self._now() - room.touched)]
        )
        detail = " · ".join(parts)
        state, is_calling = _state_of(room)
        return room.invitation.name, friend, detail, state, is_calling

    def _announce(self, rooms: list[Room]) -> None:
        """The list may be below the fold."""
        news = [
            room
            for room in rooms
            if _state_of(room)[1] and self._told.get(room.invitation.name) != room.heard
        ]
        for room in news:
            self.mark_as_read(room)
        if news and self.element.getBoundingClientRect().top > js.innerHeight - ROW_PIXELS:
            self._notices.show(_waiting_words())


def _waiting_words() -> str:
    return say("An online match is waiting for you. See the list below Play.")


def _entry(name: str, friend: str, detail: str, state: str, is_calling: bool) -> Element:
    link = make("a", href=Route("online", name).href)
    link.toggleAttribute("data-calling", is_calling)
    link.append(make("b", friend), " ", make("small", detail), " ", make("span", state))
    return link


def _state_of(room: Room) -> tuple[str, bool]:
    """In a few words, and whether it calls for the player."""
    if room.has_moved:
        return say("In another browser"), False
    if room.pen is None:
        return say("Someone else joined first"), False
    if room.is_forked or room.gone - {room.pen}:
        return say("Stopped") if room.is_forked else say("They have left"), True
    if not room.is_sent:
        return say("Not yet sent"), False
    if room.guest is None:
        return say("Nobody has joined yet"), False
    if room.want_rematch:
        has_asked = room.pen in room.want_rematch
        return say("You asked for a rematch") if has_asked else say("Rematch asked"), not has_asked
    if room.match.is_over:
        return say("Finished"), True
    is_mine = (room.match.game.turn or room.match.next_game().game.turn) == room.pen
    return say("Your turn") if is_mine else say("Their turn"), is_mine


def _ago(seconds: int) -> str:
    if seconds < 120:
        return say("just now")
    if seconds < 2 * HOUR:
        return say("{count} minutes ago", count=seconds // 60)
    if seconds < 48 * HOUR:
        return say("{count} hours ago", count=seconds // HOUR)
    return say("{count} days ago", count=seconds // (24 * HOUR))
