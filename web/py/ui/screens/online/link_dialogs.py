"""What a player can do in an online match besides drawing: send and paste links, and leave."""

from collections.abc import Callable
from typing import Protocol

from base.ports import Action
from base.words import say
from online.links import Link
from online.room import Room
from play.online_match import OnlineMatch
from ui.browser.dates import now
from ui.browser.dom import Element, Event, by_id, on, on_press, set_text
from ui.navigation import Navigation
from ui.services.questions import ask
from ui.widgets.link_box import address_of, fill, wire_up


class OnlineHost(Protocol):
    match: OnlineMatch | None

    def act(self, action: Callable[[Room], None]) -> None: ...

    def open_link(self, field: Element) -> str: ...

    def reoffer(self, keeps_lines: bool) -> None: ...

    def take_over(self) -> None: ...


class LinkDialogs:
    def __init__(self, navigation: Navigation, screen: OnlineHost) -> None:
        self._screen = screen
        self._navigation = navigation
        self._choices: dict[str, Action] = {
            "turn": self._send_turn,
            "paste": self._ask_for_link,
            "watch": self._invite_watcher,
            "seat": self._move_seat,
            "reoffer": self._ask_to_reoffer,
            "leave": self._ask_to_leave,
        }
        for box in ("invite-box", "link-box"):
            wire_up(by_id(box))
        on_press(
            "connection-more", lambda: self._navigation.open_dialog(by_id("menu"), self._chosen)
        )
        on_press("connection-send", self._send_turn)
        on_press("connection-paste", self._ask_for_link)
        on_press("connection-here", screen.take_over)
        on_press("lobby-paste", self._ask_for_link)
        on_press("withdraw", self._withdraw)
        on(by_id("reply-form"), "submit", self._take_reply)

    def show_buttons(self, match: OnlineMatch) -> None:
        """With no relay to carry it, the turn goes by link: one button, for whichever is next."""
        room, is_waiting = match.room, match.table.pen_in_hand is None
        by_link = bool(room.pen_here and match.sync.trouble) and is_waiting and not room.is_forked
        shown = {
            "send": by_link and not room.is_sent,
            "paste": by_link and not room.is_stopped,
            "here": room.has_moved and not room.is_stopped,
        }
        shown.update(links=any(shown.values()), more=room.pen_here is not None)
        for name, is_shown in shown.items():
            by_id(f"connection-{name}").hidden = not is_shown
        by_id("connection").toggleAttribute("data-links", shown["links"])
        by_id("reoffer").hidden = not room.is_host or room.pen in room.gone

    def show_elsewhere(self, link: Link) -> None:
        self._show_link(
            say("This match is in another browser"),
            say(
                "If you are playing it, copy this link and open it in the browser where you began. "
                "In the installed app, choose Friends online, then I have a link."
            ),
            link,
        )

    def _chosen(self) -> None:
        choice = by_id("menu").returnValue
        if choice in self._choices:
            self._choices[choice]()

    def _show_link(self, title: str, text: str, link: Link) -> None:
        set_text(by_id("link-title"), title)
        set_text(by_id("link-text"), text)
        fill(by_id("link-box"), address_of(link.route))
        self._navigation.open_dialog(by_id("link-dialog"))

    def _send_turn(self) -> None:
        if match := self._screen.match:
            self._show_link(
                say("Send your turn"),
                say("Send this link in any messenger. Your friend opens it, and sends one back."),
                match.turn_link(now()),
            )

    def _invite_watcher(self) -> None:
        if match := self._screen.match:
            self._show_link(
                say("Invite someone to watch"),
                say("Anyone who opens this link can follow the match, but cannot draw."),
                Link(match.room.invitation, now(), to_watch=True),
            )

    def _move_seat(self) -> None:
        if match := self._screen.match:
            self._show_link(
                say("Play from another browser"),
                say("Open this link there. Keep it to yourself: whoever has it can draw for you."),
                match.turn_link(now(), with_seat=True),
            )

    def _ask_to_reoffer(self) -> None:
        def chosen() -> None:
            if dialog.returnValue:
                self._screen.reoffer(keeps_lines=dialog.returnValue == "keep")

        if match := self._screen.match:
            dialog = by_id("reoffer-dialog")
            by_id("reoffer-keep").hidden = not match.room.log or match.room.match.is_over
            self._navigation.open_dialog(dialog, chosen)

    def _ask_for_link(self) -> None:
        by_id("reply").value = by_id("reply-trouble").textContent = ""
        self._navigation.open_dialog(by_id("reply-dialog"))

    def _take_reply(self, event: Event) -> None:
        if event.submitter.value != "cancel":
            trouble = self._screen.open_link(by_id("reply"))
            set_text(by_id("reply-trouble"), trouble)
            if trouble:
                event.preventDefault()

    def _ask_to_leave(self) -> None:
        text = say("The match ends here, and your friend is told.")
        ask(self._navigation, say("Leave for good?"), text, say("Leave"), say("Stay"), self._leave)

    def _leave(self) -> None:
        self._screen.act(Room.leave)

    def _withdraw(self) -> None:
        self._leave()
        self._navigation.back()
