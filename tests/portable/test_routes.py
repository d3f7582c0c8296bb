import pytest

from formats.game_tokens import token_for
from formats.pasted_links import links_in
from formats.routes import Route
from rules.board import board_of
from rules.game import Game

TOKEN = token_for(Game(board_of(4)).play_all(range(30)))
LINK = "https://a.example/kotha/#review=" + TOKEN + "&at=17&values=1"


def test_a_route_drops_what_it_cannot_have_and_refuses_to_be_given_it():
    assert str(Route.read("lesson=loops&fbclid=1&step=2&step=3")) == "lesson=loops&step=2"
    assert Route.read("nowhere") is None
    with pytest.raises(KeyError):
        Route("lesson", "loops", at=1)


def test_options_are_read_only_where_they_are_allowed():
    route = Route("review", TOKEN, at=0, on=7, values=True, live=False, you="pink")
    assert (route.number("at", 5), route.number("on", 5)) == (0, None)
    assert (route.text("values"), route.text("live")) == ("1", "")
    assert route.choice("you", ("red", "blue")) is None


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        "Look (" + LINK + "). Why did I lose?",
        "> " + LINK[:50] + "\n> " + LINK[50:70] + "\n> " + LINK[70:] + "\nThanks",
        LINK.replace("&", "\n&"),
        LINK[:60] + "%0D%0A" + LINK[60:] + " <" + LINK + ">",
        "#play " + LINK.replace("&", "&amp;"),
        "https://b.example/?u=" + LINK.replace("#", "%23").replace("=", "%3D").replace("&", "%26"),
    ],
    ids=range(7),
)
def test_a_link_is_found_whole_however_it_came(text):
    routes, rest = links_in(text)
    assert routes == [Route("review", TOKEN, at=17, values=True)]
    assert "a.example" not in rest


@pytest.mark.parametrize("route", ["learn", "puzzle=today", "lesson=loops&step=2", "online=12ab"])
def test_a_link_with_no_token_ends_where_its_word_does(route):
    assert links_in("see a.example/#" + route + " now") == ([Route.read(route)], "see  now")
