"""Hands over a game, an analysis or one position: as a link, a QR code, notation or a picture."""

from base.words import say
from formats.game_tokens import analysis_route, token_for
from formats.routes import Route
from formats.transcript import write_tree
from play.analysis import Analysis
from play.players import Players
from rules.game import Pen
from rules.names import pen_name
from rules.tree import Tree
from ui.browser.dom import by_id, on, on_press, set_text, spawn
from ui.browser.pictures import picture_of
from ui.browser.qr import QrCodes
from ui.navigation import Navigation
from ui.widgets.file_offer import FileOffer
from ui.widgets.link_box import address_of, fill, wire_up

# The code for a longer link is too fine for one phone to read off another.
MOST_IN_A_CODE = 800


class ShareDialog:
    _analysis: Analysis
    _players: Players
    _route: Route

    def __init__(self, navigation: Navigation, qr_library: str) -> None:
        self._navigation = navigation
        self._codes = QrCodes(qr_library)
        self._link = ""
        self._file = FileOffer(by_id("picture-offer"))
        self._as_position = by_id("share-position")
        self._as_puzzle = by_id("share-puzzle")
        self._as_code = by_id("share-as-code")
        wire_up(by_id("game-link"))
        wire_up(by_id("game-notation"))
        for switch in (self._as_position, self._as_puzzle, self._as_code):
            on(switch, "change", lambda _: self._fill())
        on_press("share-picture", lambda: spawn(self._save_picture()))

    def open(self, analysis: Analysis, players: Players, route: Route) -> None:
        self._route = route
        self._file.withdraw()
        self._analysis, self._players, game = analysis, players, analysis.game
        finding = analysis.review.finding(len(analysis.path), game.turn) if game.turn else None
        is_won = finding is not None and finding.low > 0
        self._as_position.checked = self._as_puzzle.checked = self._as_code.checked = False
        self._as_position.parentElement.hidden = analysis.tree.branches == [analysis.path]
        self._as_puzzle.parentElement.hidden = not is_won
        by_id("share-unproved").hidden = is_won or not game.setup.lines
        self._fill()
        self._navigation.open_dialog(by_id("share-dialog"))

    def _fill(self) -> None:
        analysis = self._analysis
        tree, played, path = analysis.tree, analysis.played, analysis.path
        if self._as_position.checked or self._as_puzzle.checked:
            tree, played = tree.up_to(path), path if analysis.is_in_the_game else ()
        if self._as_puzzle.checked:
            # A comment might give the answer away.
            tree, route = Tree(tree.start, [path]), Route("solve", token_for(analysis.game))
        elif self._as_position.checked:
            switches = {name: self._route.text(name) or None for name in ("values", "chains")}
            route = analysis_route(tree, played).but(**switches)
        else:
            route = self._route
        self._link = address_of(route)
        fill(by_id("game-link"), self._link)
        fill(by_id("game-notation"), write_tree(tree.promoted(played), played))
        by_id("share-code").hidden = True
        set_text(by_id("share-trouble"), "")
        if self._as_code.checked:
            spawn(self._show_code(self._link))

    async def _show_code(self, link: str) -> None:
        if len(link) > MOST_IN_A_CODE:
            words = say("This link is too long for a QR code.")
            if not self._as_position.checked and not self._as_position.parentElement.hidden:
                words += " " + say("Try only up to this position.")
            set_text(by_id("share-trouble"), words)
            return
        if not await self._codes.load():
            set_text(by_id("share-trouble"), say("The QR code needs a connection, just once."))
        elif link == self._link and self._as_code.checked:
            by_id("share-code").innerHTML = self._codes.markup_for(link)
            by_id("share-code").hidden = False

    async def _save_picture(self) -> None:
        """Whoever gets it is not "You", and is told each player's pen."""
        game, own = self._analysis.game, self._players
        players = Players({pen: own[pen] for pen in game.pens if own[pen] != say("You")})
        captions: list[tuple[Pen | None, str]] = []
        for pen in game.pens:
            name = (
                players[pen]
                if players[pen] == pen_name(pen)
                else f"{players[pen]} ({pen_name(pen)})"
            )
            captions.append((pen, name + "  " + say("{count}", count=game.score(pen))))
        state = players.turn_of(game.turn or game.opener)
        captions.append((None, players.game_result(game.outcome) if game.outcome else state))
        answers = ".value, .estimate, .suggested" if self._as_puzzle.checked else ".suggested"
        if picture := await picture_of(by_id("board"), answers, captions):
            self._file.give("kotha.png", picture)
        else:
            set_text(by_id("share-trouble"), say("This browser could not make the picture."))
