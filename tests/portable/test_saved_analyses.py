from formats.routes import Route
from saves.analyses import MAX_ANALYSES, Analyses, SavedAnalysis

BLANK, ONE, TWO, THREE = (Route("analysis", token) for token in ("1g0", "1g1", "1g2", "1g3"))
GAME = Route("review", "1g9")


def routes(analyses):
    return [entry.route for entry in Analyses.decode(analyses.encode()).entries]


def test_a_change_replaces_only_the_entry_that_it_began_from():
    mine = Analyses().changed(BLANK, ONE, 1).changed(ONE.but(at=1), TWO, 2)
    assert routes(mine) == [TWO]
    assert routes(mine.changed(ONE, THREE, 3)) == [THREE, TWO]
    assert routes(mine.changed(GAME, GAME.but(tree="3a1"), 3)) == [GAME.but(tree="3a1"), TWO]


def test_a_game_has_its_latest_variations_until_they_are_all_deleted():
    grown = GAME.but(tree="3a1")
    kept = Analyses().changed(GAME, grown, 1)
    assert (kept.variations_of("1g9"), kept.variations_of("1g8")) == ("3a1", None)
    assert routes(kept.changed(grown, GAME, 2, is_empty=True)) == []


def test_a_name_outlasts_changes_emptying_and_a_merge():
    named = Analyses([SavedAnalysis(ONE, 1, "Sita’s trap")]).changed(ONE, BLANK, 2, is_empty=True)
    merged = Analyses([SavedAnalysis(BLANK, 3)]).merged(named)
    assert [entry.name for entry in Analyses.decode(merged.encode()).entries] == ["Sita’s trap"]


def test_a_list_past_its_limit_is_known_not_to_fit():
    entries = [SavedAnalysis(Route("analysis", str(n)), n) for n in range(MAX_ANALYSES + 1)]
    assert (Analyses(entries[1:]).fits, Analyses(entries).fits) == (True, False)
