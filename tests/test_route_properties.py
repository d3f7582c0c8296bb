"""Every route comes back from its address and from a paste, and the docs list them all."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from formats.pasted_links import links_in
from formats.routes import HOLD_TOKENS, OPTIONS, Route
from formats.tokens import write_token
from ui.shell.wiring import ROUTES

seeded = settings(derandomize=True, database=None, deadline=None)
TOKENS = st.binary(max_size=80).map(lambda data: write_token(3, "g", data))
WORDS = st.from_regex(r"[a-z0-9][a-z0-9-]{0,11}", fullmatch=True)


@st.composite
def routes(draw):
    def value_for(name):
        return draw(st.none() | (TOKENS if name in HOLD_TOKENS else WORDS))

    name = draw(st.sampled_from(sorted(set(OPTIONS) - {""})))
    return Route(name, value_for(name), **{option: value_for(option) for option in OPTIONS[name]})


@seeded
@given(routes())
def test_a_route_comes_back_from_its_address_and_from_a_paste(route):
    back = Route.read(route.href[1:])
    assert (back.name, back.value) == (route.name, route.value)
    assert all(back.text(option) == route.text(option) for option in OPTIONS[route.name])
    assert links_in(f"Look at https://a.example/kotha/{route.href}, please")[0] == [route]


@seeded
@given(st.lists(st.sampled_from([*OPTIONS, "=", "&", "at", "%", "#", "1", " "])).map("".join))
def test_any_fragment_is_no_route_or_one_that_stays_as_it_is(text):
    route = Route.read(text)
    assert route is None or Route.read(str(route)) == route


def test_the_docs_and_the_wiring_have_each_route_with_its_options():
    page = (Path(__file__).parent.parent / "docs/routes.md").read_text(encoding="utf-8")
    page = page.partition("## The page")[0]
    documented = {"": ()}
    for routes, options in re.findall(r"^\| (`#.*?) \|(.*?)\|", page, re.MULTILINE):
        for name in re.findall(r"#([\w-]+)", routes):
            documented[name] = tuple(sorted(re.findall(r"`(\w+)`", options)))
    assert documented == OPTIONS
    assert set(ROUTES) == set(OPTIONS)
