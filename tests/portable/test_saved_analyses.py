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
    assert routes(mine.changed(Route("setup", TWO.value), THREE, 3)) == [THREE, TWO]


def test_work_that_passes_through_another_entry_leaves_it_as_it_was():
    kept = Analyses([SavedAnalysis(TWO, 1, "Trap")]).changed(None, ONE, 2).changed(ONE, TWO, 3)
    assert [(entry.name, entry.changed) for entry in kept.entries] == [("Trap", 1)]


def test_a_game_has_the_players_own_variations_until_they_are_all_deleted():
    own, friends = GAME.but(tree="3a1", you="red"), GAME.but(tree="3a222")
    kept = Analyses().changed(GAME, own, 1).changed(GAME, friends, 2)
    assert (kept.variations_of("1g9"), kept.variations_of("1g8")) == ("3a1", None)
    assert routes(kept.changed(own, None, 3)) == [friends]


def test_a_name_outlasts_changes_emptying_and_a_merge():
    named = Analyses([SavedAnalysis(ONE, 1, "Trap")]).changed(ONE, TWO, 2).changed(TWO, None, 3)
    merged = Analyses([SavedAnalysis(TWO, 4)]).merged(named)
    assert [entry.name for entry in Analyses.decode(merged.encode()).entries] == ["Trap"]


def test_a_list_past_its_limit_is_known_not_to_fit():
    entries = [SavedAnalysis(Route("analysis", str(n)), n) for n in range(MAX_ANALYSES + 1)]
    assert (Analyses(entries[1:]).fits, Analyses(entries).fits) == (True, False)
