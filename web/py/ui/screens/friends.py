"""Friends online: `#online=new` hosts, `#online=ROOM` resumes, and `#join=…` is a friend's link."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import js

from base.tokens import MAX_TEXT_LENGTH
from base.words import say
from online.room import Room
from play.distant import DistantMatch
from play.rooms import RoomList
from rules.game import PENS, other
from rules.names import Names
from ui.browser import add_page, by_id, document, on, on_press, set_text, text_of
from ui.match.cast import Cast
from ui.name_fields import keep_to_a_name, name_in
from ui.online import lobby
from ui.online.arrival import Arrivals, TurnedAwayError
from ui.online.link_dialogs import LinkDialogs
from ui.online.nostr import Nostr, RelayWire
from ui.online.status import status_of
from ui.screens.routes import Screen
from ui.sharing import address_of
from ui.waits import OK

if TYPE_CHECKING:
    from base.ports import Json
    from online.courier import Connect
    from ui.app import App
    from ui.browser import Element, Event


def now() -> int:
    return int(time.time())


class FriendsScreen(Screen):
    element_id = "lobby"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        add_page("online")
        by_id("tray").append(by_id("connection"))
        self.match: DistantMatch | None = None
        self._libraries: tuple[Nostr, Arrivals] | None = None
        self._tries = 0
        # What is on show: which part of the lobby, or the match, and for which pen.
        self._stage: object = None
        self._dialogs = LinkDialogs(self, now)
        on(by_id("paste-form"), "submit", self._paste)
        keep_to_a_name(by_id("guest-name"))
        on_press("join", self._join)
        on(document, "visibilitychange", lambda _: self._wake_or_sleep())
        on(js.window, "online", lambda _: self._wake_or_sleep())
        on(js.window, "offline", lambda _: self._wake_or_sleep())
        on(js.window, "storage", lambda _: self.match and self.match.check_slot())
        app.preference_watchers.append(self._give_name)

    def enter(self, route: str) -> None:
        self.app.downloads.set_welcome(False)
        lobby.show_waiting()
        self.app.waits.start(
            self._load_libraries, lambda: self._arrive(route), self.app.router.back
        )

    def cover(self, covered: bool) -> None:
        if self.match:
            (self.match.table.hold if covered else self.match.table.release)("covered")

    def leave(self) -> None:
        match, self.match, self._stage = self.match, None, None
        self.element_id = "lobby"
        if match:
            match.close()
            self._list(match, is_open=False)
            self.app.match_view.close()
        by_id("connection").hidden, by_id("result-next").hidden = True, False

    def open_link(self, field: Element) -> str:
        """Goes where a pasted link leads, or returns what is wrong with it."""
        text = text_of(field, "value", 2 * MAX_TEXT_LENGTH)
        assert self._libraries is not None
        try:
            _, link = self._libraries[1].follow(text, now())
        except TurnedAwayError as trouble:
            return str(trouble)
        self.app.router.replace_when_free(link.fragment)
        return ""

    async def _load_libraries(self) -> int:
        self._tries += 1
        if not self._libraries and (
            nostr := await Nostr.load(self.app.build["online"], self._tries)
        ):
            self._libraries = nostr, Arrivals(self.app, nostr)
        return OK if self._libraries else 0

    def _arrive(self, route: str) -> None:
        assert self._libraries is not None
        try:
            self._find_room(route, self._libraries[1])
        except TurnedAwayError as trouble:
            lobby.show_paste_box(str(trouble))

    def _find_room(self, route: str, arrivals: Arrivals) -> None:
        if route == "online":
            lobby.show_paste_box()
        elif route == "online=new":
            self._sit_in(arrivals.host(self.app.home.settings))
        elif route.startswith("online="):
            self._sit_in(arrivals.resume(route.split("=")[1]))
        else:
            room, link = arrivals.follow("#" + route, now())
            self._sit_in(room, link.event)

    def _sit_in(self, room: Room, event: Json | None = None) -> None:
        assert self._libraries is not None
        nostr, arrivals = self._libraries

        def connect_to(url: str) -> Connect:
            return lambda listener: RelayWire(nostr, url, listener)

        connects = [connect_to(url) for url in self.app.build["online"]["relays"]]
        slot = arrivals.slot_of(room.invitation.name)
        match = self.match = DistantMatch(room, slot, nostr, connects, self.app.clock, now)
        if event and not match.take(event) and not match.complaint:
            self.app.notices.show(say("The turn in that link is not from a player of this match."))
        if room.pen:
            room.sit(room.names[room.pen] or self.app.preferences.name)
        by_id("guest-name").value = self.app.preferences.name
        match.table.watch(self._show)
        match.open()

    def _join(self) -> None:
        if self.match:
            self.app.prefer(name=name_in(by_id("guest-name")))
            self.match.act(lambda room: room.sit(self.app.preferences.name))

    def _give_name(self) -> None:
        if self.match and self.match.room.pen:
            self.match.act(lambda room: room.sit(self.app.preferences.name))

    def _paste(self, event: Event) -> None:
        event.preventDefault()
        set_text(by_id("lobby-trouble"), self.open_link(by_id("pasted")))

    def _wake_or_sleep(self) -> None:
        if self.match and document.hidden:
            self.match.flush()
            self.match.table.hold("hidden")
        elif self.match:
            self.match.wake()
            self.match.table.release("hidden")

    def _show(self) -> None:
        match = self.match
        if not match or "covered" in match.table.holds:
            return
        room = match.room
        if room.pen:
            # The secret need not stay in the address once the seat is saved.
            self.app.stage.rename(f"online={room.invitation.name}")
            if room.match.is_over:
                self.app.filing.file(match.record, room.pen, room.names)
        stage = (
            room.guest is None,
            room.pen,
            room.is_stopped,
            tuple(room.names[pen] for pen in PENS),
        )
        if stage != self._stage:
            self._stage = stage
            self._set_stage(match)
        status = by_id("lobby-status" if room.guest is None else "connection-text")
        set_text(status, status_of(match))
        self._dialogs.show_buttons(match)
        may_ask = room.pen and room.pen not in room.want_rematch and not room.is_stopped
        by_id("result-next").hidden = match.table.match.is_over and not may_ask

    def _set_stage(self, match: DistantMatch) -> None:
        room = match.room
        self._list(match, is_open=True)
        self.element_id = "match" if room.guest else "lobby"
        if self.element_id == "match":
            by_id("connection").hidden = False
            self.app.match_view.open(match.table, lambda: match.act(Room.ask_rematch), self._cast)
        elif room.is_host:
            assert self._libraries is not None
            address = address_of(self._dialogs.invitation(room).fragment)
            lobby.show_invitation(room, address, self._libraries[0].qr_code(address))
        else:
            lobby.show_offer(room)
        self.app.stage.show_element(self.element_id)

    def _cast(self) -> Cast:
        assert self.match is not None
        room = self.match.room
        if room.pen:
            return Cast.against("online", room.pen, room.names)
        return Cast(Names(room.names), room.invitation.host_pen)

    def _list(self, match: DistantMatch, is_open: bool) -> None:
        """Keeps the first page's list of matches to come back to."""
        room, saved = match.room, self.app.saved_rooms
        listed, name = saved.load() or RoomList([]), room.invitation.name
        has_ended = room.is_stopped or (room.match.is_over and not room.want_rematch)
        owes = room.guest and not (room.is_delivered or match.is_sent) and room.gone <= {room.pen}
        if room.pen and (is_open or not has_ended or owes):
            saved.save(listed.with_first(name, room.names[other(room.pen)]))
        elif len(listed.without(name).entries) < len(listed.entries):
            saved.save(listed.without(name))
