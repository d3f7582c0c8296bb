"""The page's code as a whole: its bundles, its names, and the paths that releases have offered."""

import ast
import subprocess
import sys
from collections import Counter

import pytest

from kotha.errors import CommandError
from kotha.site.bundles import PAGE, contents, needs, worker_modules
from kotha.site.imports import made_at_once, reached_from, sources


def test_only_the_first_screens_are_in_the_first_download():
    folders = {name.split("/")[2] for name in contents()[PAGE] if name.startswith("ui/screens/")}
    assert folders == {"__init__.py", "home", "play"}
    assert not [name for name in contents()[PAGE] if name.startswith(("coach/", "online/"))]


def test_every_file_of_the_screens_is_in_a_bundle():
    packed = {name for names in contents().values() for name in names} | set(worker_modules())
    assert {name for name in sources() if name.startswith("ui/")} - packed == set()


def test_no_two_classes_share_a_name():
    code = (path.read_text("utf-8") for name, path in sources().items() if name.endswith(".py"))
    nodes = (node for text in code for node in ast.walk(ast.parse(text)))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_modules_that_have_moved_keep_their_paths():
    program = """
import kotha
from bots.chains import Layout
from rules.board import board_of
from rules.notation import line_name, pen_name
from rules.packing import is_whole_game, pack
from rules.scanning import UnreadableError
from rules.transcript import UnreadableError, read_game
game = read_game("b1 c2", 3)
print(pen_name(game.turn), line_name(game.board, 0), len(Layout(game.board, game.drawn).free))
print(is_whole_game(board_of(3), pack(list(range(24)))), is_whole_game(board_of(3), "00"))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "Red b7 22\nTrue False\n", done.stderr


def test_what_is_compiled_ahead_has_been_downloaded():
    code = ast.parse(sources()["ui/shell/app.py"].read_bytes())
    lists = {
        node.targets[0].id: {
            name.replace(".", "/") + ".py" for name in ast.literal_eval(node.value)
        }
        for node in code.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)
    }
    assert set() < lists["AHEAD"] | lists["LATER"] < set(contents()[PAGE])
    for ahead, parts in (
        ("OF_THE_COACH", ["suggestions", "aftermaths"]),
        ("OF_A_STUDY", ["coach_services"]),
    ):
        fetched = [PAGE, *(bundle for part in parts for bundle in needs()[part])]
        come = {name for bundle in fetched for name in contents()[bundle]}
        assert set() < reached_from(lists[ahead]) < come


@pytest.mark.parametrize(
    "use", ["page(app)", "app.once(make=page)", "app.once(PAGES[0])", "map(app.once, [])", "[page]"]
)
def test_wiring_that_the_build_cannot_follow_is_refused(use):
    (function,) = ast.parse(f"def screen(app): return app.once(page), {use}").body
    with pytest.raises(CommandError, match=r"wiring\.py, line 1"):
        made_at_once(function, {"page"})
