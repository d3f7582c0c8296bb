"""Where the browser may clear the saves, a backup is offered once there is much to lose."""

from base.words import say
from formats.routes import Route
from saves.analyses import Analyses
from saves.history import History, Reader
from saves.preferences import Preferences
from saves.progress import Progress
from saves.slot import Stored
from ui.services.notices import Notices

# Matches, lessons, puzzles and analyses, all told.
MUCH = 10


async def offer_a_backup(
    history: History,
    progress: Stored[Progress],
    analyses: Stored[Analyses],
    preferences: Stored[Preferences],
    notices: Notices,
) -> None:
    matches = await Reader(history, newest_first=True).next_rows(MUCH)
    made = (matches, progress.value.lessons, progress.value.puzzles, analyses.value.entries)
    if sum(map(len, made)) >= MUCH and not preferences.value.backup_offered:
        preferences.change(backup_offered=True)
        words = say("This browser may clear your games. Keep a copy.")
        notices.show(words, stays=True, link=(say("Save a backup"), Route("history")))
