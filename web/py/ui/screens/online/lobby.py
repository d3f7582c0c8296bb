"""The page before an online match: the invitation to send, the one received, or a box to paste."""

from base.words import say
from online.room import Room
from rules.names import pen_name
from ui.browser.dom import by_id, set_text
from ui.widgets.link_box import fill


def show_waiting() -> None:
    _show_part("", say("Friends online"))


def show_paste_box(trouble: str = "") -> None:
    _show_part("paste", say("Open a friend’s link"))
    set_text(by_id("lobby-trouble"), trouble)


def show_invitation(room: Room, address: str, qr_code: str) -> None:
    _show_part("host", say("Invite a friend"))
    _show_terms(room)
    fill(by_id("invite-box"), address)
    by_id("qr").innerHTML = qr_code


def show_offer(room: Room) -> None:
    host = room.names[room.invitation.host_pen]
    _show_part("guest", say("{name} invites you", name=host) if host else say("You are invited"))
    _show_terms(room)


def show_empty_room() -> None:
    """To someone who cannot be offered the seat, or not yet."""
    _show_part("visitor", say("Friends online"))


def _show_part(part: str, title: str) -> None:
    set_text(by_id("lobby-title"), title)
    for element in by_id("lobby").querySelectorAll("[data-for]"):
        element.hidden = part not in element.getAttribute("data-for").split()


def _show_terms(room: Room) -> None:
    terms = room.invitation.terms
    pen = terms.own_pen if room.is_host else room.guest_pen
    by_id("terms-pen").className = pen
    set_text(by_id("terms-pen"), pen_name(pen))
    set_text(by_id("terms-games"), say("{count}", count=terms.games))
    set_text(
        by_id("terms-board"),
        say("{columns} by {rows} boxes", columns=terms.board.columns, rows=terms.board.rows),
    )
    set_text(
        by_id("terms-opener"), say("Whoever lost") if terms.loser_opens else say("Each in turn")
    )
    by_id("terms-opener").parentElement.hidden = terms.games == 1
