"""Keeps the player's analyses as they work, and tells them if there is no room for one."""

from base.words import say
from formats.routes import Route
from saves.analyses import MAX_ANALYSES, Analyses
from saves.slot import Stored
from ui.browser.dates import now
from ui.services.notices import Notices


class AnalysesService:
    def __init__(self, saved: Stored[Analyses], notices: Notices) -> None:
        self.saved = saved
        self._notices = notices

    def keep(self, own: Route | None, after: Route | None) -> Route | None:
        """Gives the entry that the next change replaces. One that was there already is not it."""
        analyses = self.saved.value
        is_new = after and not analyses.holding(after)
        changed = analyses.changed(own, after, now())
        if not self.save(changed) and not changed.fits:
            return own
        return after if is_new else None

    def save(self, analyses: Analyses) -> bool:
        if not analyses.fits:
            words = say(
                "This is not kept: there is room for {most} analyses at most. "
                "Delete one in My games.",
                most=MAX_ANALYSES,
            )
            self._notices.show(words, stays=True)
            return False
        self.saved.save(analyses)
        return self.saved.slot.is_saved
