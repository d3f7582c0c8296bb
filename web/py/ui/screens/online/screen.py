"""Friends online: `#online=new` hosts, `#online=ROOM` resumes, and `#join=…` is a friend's link."""

from collections.abc import Callable

from base.words import say
from formats.pasted_links import links_in
from formats.routes import Route
from formats.settings import Settings
from formats.tokens import MAX_TEXT_LENGTH, TooLongError, link_trouble
from online.arrivals import Arrivals, TurnedAwayError, too_many_matches
from online.links import Link
from online.room import Room
from play.online_match import OnlineMatch
from rules.game import PENS, Pen
from saves.people_changes import with_person
from saves.slot import Stored
from ui.browser.dates import now
from ui.browser.dom import OK, Element, Event, by_id, document, on, on_press, set_text, text_of
from ui.layouts.match.page import MatchPage
from ui.navigation import Navigation, Screen
from ui.screens.online import lobby
from ui.screens.online.link_dialogs import LinkDialogs
from ui.screens.online.service import OnlineService
from ui.screens.online.status import status_of
from ui.services.loader import Loader
from ui.services.profiles import Profiles
from ui.widgets.link_box import address_of
from ui.widgets.name_fields import keep_to_a_name, name_in


class OnlineScreen(Screen):
    """`open_game` shows what is understood of another program's link."""

    element_id = "lobby"
    leads_home = True

    def __init__(
        self,
        navigation: Navigation,
        service: OnlineService,
        page: MatchPage,
        *,
        loader: Loader,
        profiles: Profiles,
        settings: Stored[Settings],
        open_game: Callable[[str], None],
    ) -> None:
        super().__init__(navigation)
        self.match: OnlineMatch | None = None
        self._service = service
        self._page = page
        self._loader = loader
        self._profiles = profiles
        self._settings = settings
        self._open_game = open_game
        # Whether a name that is typed here becomes the player's own.
        self._is_nameless = False
        self._is_pasted = False
        self._may_join = False
        # What is on show: which part of the lobby, or the match, and for which pen.
        self._shown: object = None
        self._dialogs = LinkDialogs(navigation, self)
        page.add_to_tray(by_id("connection"))
        on(by_id("paste-form"), "submit", self._paste)
        keep_to_a_name(by_id("online-name"))
        on_press("join", self._join)
        on(document, "visibilitychange", lambda _: self._hold("hidden", document.hidden))
        on(by_id("online-name"), "change", lambda _: self._give_name())

    @property
    def _arrivals(self) -> Arrivals:
        return Arrivals(self._service.manager, self._service.nostr)

    def enter(self, route: Route) -> None:
        async def load() -> int:
            return OK if await self._service.start() else 0

        self._service.downloads.set_welcome(False)
        lobby.show_waiting()
        self._loader.start(load, lambda: self._arrive(route), self.navigation.back)

    def cover(self, covered: bool) -> None:
        self._hold("covered", covered)

    def leave(self) -> None:
        match, self.match, self._shown = self.match, None, None
        self.element_id = "lobby"
        if match:
            self._service.list.mark_as_read(match.room)
            match.close()
            self._page.close()
        by_id("connection").hidden = True

    def names(self) -> dict[Pen, str]:
        return self.match.room.names if self.match else {}

    def may_start_a_game(self) -> bool:
        return bool(self.match and not self.match.room.is_stopped)

    def way_on(self) -> str:
        assert self.match is not None
        room = self.match.room
        may_ask = room.pen_here and room.pen not in room.want_rematch and not room.is_stopped
        return say("Rematch") if may_ask else ""

    def go_on(self) -> None:
        self.act(Room.ask_rematch)

    def take_over(self) -> None:
        self.act(lambda room: room.take_seat(now()))

    def act(self, action: Callable[[Room], None]) -> None:
        if self.match:
            self.match.act(action)

    def open_link(self, field: Element) -> str:
        """Goes where a pasted link leads, or returns what is wrong with it."""
        text, navigation = text_of(field, "value", 2 * MAX_TEXT_LENGTH), self.navigation
        if len(text) > 2 * MAX_TEXT_LENGTH:
            return link_trouble(TooLongError())
        routes = links_in(text)[0]
        route = next((one for one in routes if one.name == "join"), routes[0] if routes else None)
        if route and route.name == "join":
            try:
                self._arrivals.follow(route.value or "", now())
            except TurnedAwayError as trouble:
                return str(trouble)
            self._is_pasted = True
            navigation.after_dialog(lambda: navigation.replace(route))
        elif route:
            navigation.after_dialog(lambda: navigation.go(route))
        elif "trmph" in text:
            navigation.after_dialog(lambda: self._open_game(text))
        else:
            return say("That is not a Kotha link.")
        return ""

    def reoffer(self, keeps_lines: bool) -> None:
        """In a new room, so that neither the old link nor the old guest's key is of any use."""
        if self.match:
            old = self.match.room
            room = self._arrivals.new_room(old.invitation.terms)
            room.inherit(old.log if keeps_lines else [])
            self.act(Room.give_up_guest)
            self.leave()
            self._sit_in(room)

    def _arrive(self, route: Route) -> None:
        try:
            if route == Route("online"):
                lobby.show_paste_box()
            elif route == Route("online", "new"):
                self._sit_in(
                    self._arrivals.host(
                        Settings(dict(self._settings.value.choices, who="online")).terms
                    )
                )
            elif route.name == "online":
                self._sit_in(self._arrivals.resume(route.value or ""))
            else:
                self._sit_in(*self._arrivals.follow(route.value or "", now()))
        except TurnedAwayError as trouble:
            lobby.show_paste_box(str(trouble))

    def _sit_in(self, room: Room, link: Link | None = None) -> None:
        match = self._service.open(room)
        sync, before = match.sync, (room.heard, room.log, room.pen)
        is_genuine = not (link and link.event) or sync.take(link.event) or bool(sync.complaint)
        if link and link.secret_key and is_genuine and link.secret_key == room.secret_key:
            match.act(lambda room: room.take_seat(now()))
        self._may_join = link is None or link.offers_seat
        own = self._profiles.person.name
        name, self._is_nameless = (room.pen and room.names[room.pen]) or own, not own
        match.act(lambda room: room.give_name(name))
        by_id("online-name").value = name
        self.match = match
        self.match.table.changed.connect(self._show)
        self.match.open()
        if not is_genuine:
            self._service.notices.show(
                say("The turn in that link is not from a player of this match.")
            )
        elif link and link.event and not room.pen:
            self._dialogs.show_elsewhere(link)
        elif link and not link.secret_key and (link.event or self._is_pasted):
            has_news = before != (room.heard, room.log, room.pen) or sync.complaint
            self._remark_on(link, room, bool(has_news))
        self._is_pasted = False

    def _remark_on(self, link: Link, room: Room, has_news: bool) -> None:
        if (link.event["pubkey"] if link.event else room.invitation.host) == room.me:
            self._service.notices.show(say("That is your own link. Send it to your friend."))
        elif room.pen and not has_news:
            self._service.notices.show(say("That link has nothing new in it."))

    def _join(self) -> None:
        if self._service.manager.is_full:
            self._service.notices.show(too_many_matches())
        else:
            is_blind = not (self.match and self.match.sync.is_connected)
            self.act(lambda room: room.claim(name_in(by_id("online-name")), now(), is_blind))

    def _give_name(self) -> None:
        name = name_in(by_id("online-name"))
        self.act(lambda room: room.give_name(name))
        if (
            name
            and self._is_nameless
            and self._profiles.person in self._profiles.people.value.present
        ):
            people = self._profiles.people
            people.save(with_person(people.value, self._profiles.person.but(name=name)))

    def _paste(self, event: Event) -> None:
        event.preventDefault()
        set_text(by_id("lobby-trouble"), self.open_link(by_id("pasted")))

    def _hold(self, reason: str, holds: bool) -> None:
        if self.match:
            self.match.table.hold_while(reason, holds)

    def _show(self) -> None:
        match = self.match
        if not match or "covered" in match.table.holds:
            return
        room = match.room
        if room.pen:
            # The secret need not stay in the address once the seat is saved.
            self.navigation.rename(Route("online", room.invitation.name))
        # Join waits for the relays, which may know of an earlier claim.
        is_free = match.sync.is_caught_up and not (room.guest or room.gone or room.is_host)
        is_offered = self._may_join and is_free
        part = (room.guest is None, is_offered, room.pen, tuple(room.names[pen] for pen in PENS))
        if part != self._shown:
            self._shown = part
            self._show_part(match, is_offered)
        status = by_id("lobby-status" if room.guest is None else "connection-text")
        set_text(
            status,
            status_of(match.sync, self._may_join, is_offered, match.table.pen_in_hand is not None),
        )
        self._dialogs.show_buttons(match)
        if (room.is_stopped or room.match.is_over) and not (room.is_end_seen or document.hidden):
            self.act(Room.see_end)

    def _show_part(self, match: OnlineMatch, is_offered: bool) -> None:
        room = match.room
        self.element_id = "match" if room.guest else "lobby"
        if room.guest:
            by_id("connection").hidden = False
            self._page.open(match.table, self)
        elif room.is_host:
            link = Link(room.invitation, now(), has_lines=bool(room.inherited))
            address = address_of(link.route)
            lobby.show_invitation(room, address, self._service.nostr.qr_codes.markup_for(address))
        elif is_offered:
            lobby.show_offer(room)
        else:
            lobby.show_empty_room()
        self.navigation.show_element(self.element_id)
