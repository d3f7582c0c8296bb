"""What every screen is checked for."""

import re

from kotha.site.build import MODULES


def violations(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate((MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = player.page.evaluate("axe.run()")["violations"]
    return [(rule["id"], node["target"]) for rule in found for node in rule["nodes"]]


def overflow(player):
    """How far the page scrolls sideways and down, and what sticks out at the sides."""
    return player.page.evaluate(
        """() => {
            const root = document.documentElement;
            const outside = [...document.querySelectorAll('#app :not(svg *, option, .unseen *)')]
                .filter((element) => {
                    const box = element.getBoundingClientRect();
                    return box.width && (box.left < -1 || box.right > root.clientWidth + 1);
                });
            return {
                across: root.scrollWidth - root.clientWidth,
                down: root.scrollHeight - innerHeight,
                outside: outside.map((element) => element.id || element.outerHTML.slice(0, 60)),
            };
        }"""
    )


def english_words(player):
    """Those that are shown, or told to a screen reader."""
    text = player.page.evaluate(
        """() => [
            document.title,
            document.body.innerText,
            ...[...document.querySelectorAll('[aria-label]')].map((element) => element.ariaLabel),
        ].join(' ')"""
    )
    return set(re.findall("[A-Za-z]{3,}", text))
