"""Friends online: `#online=new` hosts, `#online=ROOM` resumes, and `#join=…` is a friend's link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.tokens import MAX_TEXT_LENGTH
from online.links import Link
from online.room import Room
from play.distant import DistantMatch, record_of, settings_of
from rules.game import PENS
from rules.names import Names
from ui.browser import by_id, document, on, on_press, set_text, text_of
from ui.match.cast import Cast
from ui.name_fields import keep_to_a_name, name_in
from ui.online import lobby
from ui.online.arrival import Arrivals, TurnedAwayError, too_many_matches
from ui.online.link_dialogs import LinkDialogs
from ui.online.service import now
from ui.online.status import status_of
from ui.screens.routes import Screen
from ui.sharing import address_of
from ui.waits import OK

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app import App
    from ui.browser import Element, Event


class FriendsScreen(Screen):
    element_id = "lobby"
    leads_home = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._service = app.online
        self._office = self._service.office
        self._arrivals = Arrivals(self._office, self._service.nostr)
        by_id("tray").append(by_id("connection"))
        self.match: DistantMatch | None = None
        self._may_join = False
        # What is on show: which part of the lobby, or the match, and for which pen.
        self._stage: object = None
        self._dialogs = LinkDialogs(self)
        on(by_id("paste-form"), "submit", self._paste)
        keep_to_a_name(by_id("guest-name"))
        on_press("join", self._join)
        on(document, "visibilitychange", lambda _: self._hold("hidden", document.hidden))
        app.preference_watchers.append(self._give_name)

    def enter(self, route: str) -> None:
        async def load() -> int:
            return OK if await self._service.start() else 0

        self.app.downloads.set_welcome(False)
        lobby.show_waiting()
        self.app.waits.start(load, lambda: self._arrive(route), self.app.router.back)

    def cover(self, covered: bool) -> None:
        self._hold("covered", covered)

    def leave(self) -> None:
        match, self.match, self._stage = self.match, None, None
        self.element_id = "lobby"
        if match:
            match.close()
            self._service.list.mark_as_read(match.room)
            self._office.close(match.box)
            self.app.match_view.close()
        by_id("connection").hidden, by_id("result-next").hidden = True, False

    def act(self, action: Callable[[Room], None]) -> None:
        if self.match:
            self.match.box.act(action)

    def open_link(self, field: Element) -> str:
        """Goes where a pasted link leads, or returns what is wrong with it."""
        try:
            _, link = self._arrivals.follow(text_of(field, "value", 2 * MAX_TEXT_LENGTH), now())
        except TurnedAwayError as trouble:
            return str(trouble)
        self.app.router.replace_when_free(link.fragment)
        return ""

    def reoffer(self, keeps_lines: bool) -> None:
        """In a new room, so that neither the old link nor the old guest's key is of any use."""
        if self.match:
            old = self.match.room
            room = self._arrivals.new_room(settings_of(old.invitation))
            room.inherit(old.log if keeps_lines else [])
            self.act(Room.give_up_guest)
            self.leave()
            self._sit_in(room)

    def _arrive(self, route: str) -> None:
        try:
            if route == "online":
                lobby.show_paste_box()
            elif route == "online=new":
                self._sit_in(self._arrivals.host(self.app.home.settings))
            elif route.startswith("online="):
                self._sit_in(self._arrivals.resume(route.split("=")[1]))
            else:
                self._sit_in(*self._arrivals.follow("#" + route, now()))
        except TurnedAwayError as trouble:
            lobby.show_paste_box(str(trouble))

    def _sit_in(self, room: Room, link: Link | None = None) -> None:
        box = self._office.open(room)
        is_genuine = not (link and link.event) or box.take(link.event) or bool(box.complaint)
        if link and link.secret_key and is_genuine and link.secret_key == room.secret_key:
            box.act(lambda room: room.take_seat(now()))
        self._may_join = link is None or link.offers_seat
        name = self.app.preferences.name
        box.act(lambda room: room.give_name((room.pen and room.names[room.pen]) or name))
        by_id("guest-name").value = name
        self.match = DistantMatch(box, self.app.clock)
        self.match.table.watch(self._show)
        self.match.open()
        if not is_genuine:
            self.app.notices.show(say("The turn in that link is not from a player of this match."))
        elif link and link.event and not room.pen:
            self._dialogs.show_elsewhere(link)

    def _join(self) -> None:
        if self._office.is_full:
            self.app.notices.show(too_many_matches())
        else:
            self.app.prefer(name=name_in(by_id("guest-name")))
            is_blind = not (self.match and self.match.box.is_connected)
            self.act(lambda room: room.claim(self.app.preferences.name, now(), is_blind))

    def _give_name(self) -> None:
        self.act(lambda room: room.give_name(self.app.preferences.name))

    def _paste(self, event: Event) -> None:
        event.preventDefault()
        set_text(by_id("lobby-trouble"), self.open_link(by_id("pasted")))

    def _hold(self, reason: str, holds: bool) -> None:
        if self.match:
            (self.match.table.hold if holds else self.match.table.release)(reason)

    def _show(self) -> None:
        match = self.match
        if not match or "covered" in match.table.holds:
            return
        room = match.room
        if room.pen:
            # The secret need not stay in the address once the seat is saved.
            self.app.stage.rename(f"online={room.invitation.name}")
            if room.match.is_over:
                self.app.filing.file(record_of(room), room.pen, room.names)
        # Join waits for the relays, which may know of an earlier claim.
        is_free = match.box.is_caught_up and not (room.guest or room.gone or room.is_host)
        is_offered = self._may_join and is_free
        stage = (room.guest is None, is_offered, room.pen, tuple(room.names[pen] for pen in PENS))
        if stage != self._stage:
            self._stage = stage
            self._set_stage(match, is_offered)
        status = by_id("lobby-status" if room.guest is None else "connection-text")
        set_text(status, status_of(match.box, self._may_join, is_offered))
        self._dialogs.show_buttons(match)
        may_ask = room.pen_here and room.pen not in room.want_rematch and not room.is_stopped
        by_id("result-next").hidden = match.table.match.is_over and not may_ask
        if (room.is_stopped or room.match.is_over) and not (room.is_end_seen or document.hidden):
            self.act(Room.see_end)

    def _set_stage(self, match: DistantMatch, is_offered: bool) -> None:
        room = match.room
        self.element_id = "match" if room.guest else "lobby"
        if room.guest:
            by_id("connection").hidden = False
            self.app.match_view.open(match.table, lambda: self.act(Room.ask_rematch), self._cast)
        elif room.is_host:
            link = Link(room.invitation, now(), has_lines=bool(room.inherited))
            address = address_of(link.fragment)
            lobby.show_invitation(room, address, self._service.nostr.qr_code(address))
        elif is_offered:
            lobby.show_offer(room)
        else:
            lobby.show_empty_room()
        self.app.stage.show_element(self.element_id)

    def _cast(self) -> Cast:
        assert self.match is not None
        room = self.match.room
        if room.pen:
            return Cast.against("online", room.pen, room.names)
        return Cast(Names(room.names), room.invitation.host_pen)
