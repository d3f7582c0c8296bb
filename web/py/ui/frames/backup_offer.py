"""Where the browser may clear the saves, a backup is offered once there is much to lose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.routes import Route
from saves.history import Reader

if TYPE_CHECKING:
    from saves.analyses import Analyses
    from saves.history import History
    from saves.preferences import Preferences
    from saves.progress import Progress
    from saves.saves import Kept
    from ui.widgets.notices import Notices

# Matches, lessons, puzzles and analyses, all told.
MUCH = 10


async def offer_a_backup(
    history: History,
    progress: Kept[Progress],
    analyses: Kept[Analyses],
    preferences: Kept[Preferences],
    notices: Notices,
) -> None:
    matches = await Reader(history, newest_first=True).next_rows(MUCH)
    made = (matches, progress.value.lessons, progress.value.puzzles, analyses.value.entries)
    if sum(map(len, made)) >= MUCH and not preferences.value.backup_offered:
        preferences.change(backup_offered=True)
        words = say("This browser may clear your games. Keep a copy.")
        notices.show(words, stays=True, link=(say("Save a backup"), Route("history")))
