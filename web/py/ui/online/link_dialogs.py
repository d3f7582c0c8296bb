"""What a player can do in an online match besides drawing: send and paste links, and leave."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from online.links import Link
from online.room import Room
from ui.browser import by_id, on, on_press, set_text
from ui.questions import ask
from ui.sharing import address_of, fill, wire_up

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action
    from play.distant import DistantMatch
    from ui.browser import Event
    from ui.screens.friends import FriendsScreen


class LinkDialogs:
    def __init__(self, screen: FriendsScreen, now: Callable[[], int]) -> None:
        self._screen = screen
        self._router = screen.app.router
        self._now = now
        self._choices: dict[str, Action] = {
            "turn": self._send_turn,
            "paste": self._ask_for_link,
            "watch": self._invite_watcher,
            "seat": self._move_seat,
            "leave": self._ask_to_leave,
        }
        for box in ("invite-box", "link-box"):
            wire_up(by_id(box))
        on_press("connection-more", lambda: self._router.open_dialog(by_id("menu"), self._chosen))
        on_press("connection-send", self._send_turn)
        on_press("connection-paste", self._ask_for_link)
        on_press("lobby-paste", self._ask_for_link)
        on_press("withdraw", self._withdraw)
        on(by_id("reply-form"), "submit", self._take_reply)

    def invitation(self, room: Room) -> Link:
        return Link(room.invitation, self._now())

    def show_buttons(self, match: DistantMatch) -> None:
        """With no relay to carry it, the turn goes by link: one button, for whichever is next."""
        room = match.room
        by_link = bool(room.pen and match.courier.trouble) and not room.is_forked
        my_turn = match.table.pen_in_hand is not None
        sends = by_link and not my_turn and not (room.is_delivered or match.is_sent)
        by_id("connection-send").hidden = not sends
        by_id("connection-paste").hidden = not by_link or my_turn or room.is_stopped
        by_id("connection-links").hidden = not by_link or my_turn
        by_id("connection-more").hidden = room.pen is None

    def _chosen(self) -> None:
        choice = by_id("menu").returnValue
        if choice in self._choices:
            self._choices[choice]()

    def _show_link(self, title: str, text: str, link_for: Callable[[DistantMatch], Link]) -> None:
        if self._screen.match:
            set_text(by_id("link-title"), title)
            set_text(by_id("link-text"), text)
            fill(by_id("link-box"), address_of(link_for(self._screen.match).fragment))
            self._router.open_dialog(by_id("link-dialog"))

    def _send_turn(self) -> None:
        self._show_link(
            say("Send your turn"),
            say("Send this link in any messenger. Your friend opens it, and sends one back."),
            lambda match: Link(match.room.invitation, self._now(), match.sealed()),
        )

    def _invite_watcher(self) -> None:
        self._show_link(
            say("Invite someone to watch"),
            say("Anyone who opens this link can follow the match, but cannot draw."),
            lambda match: self.invitation(match.room),
        )

    def _move_seat(self) -> None:
        self._show_link(
            say("Play from another browser"),
            say("Open this link there. Keep it to yourself: whoever has it can draw for you."),
            lambda m: Link(m.room.invitation, self._now(), m.sealed(), m.room.secret_key),
        )

    def _ask_for_link(self) -> None:
        by_id("reply").value = by_id("reply-trouble").textContent = ""
        self._router.open_dialog(by_id("reply-dialog"))

    def _take_reply(self, event: Event) -> None:
        if event.submitter.value != "cancel":
            trouble = self._screen.open_link(by_id("reply"))
            set_text(by_id("reply-trouble"), trouble)
            if trouble:
                event.preventDefault()

    def _ask_to_leave(self) -> None:
        text = say("The match ends here, and your friend is told.")
        ask(self._router, say("Leave for good?"), text, say("Leave"), say("Stay"), self._leave)

    def _leave(self) -> None:
        if self._screen.match:
            self._screen.match.act(Room.leave)

    def _withdraw(self) -> None:
        self._leave()
        self._router.back()
