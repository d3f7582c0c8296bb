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
            const seen = '#app :not(svg *, option, .unseen *, #shield, #tree *)';
            const outside = [...document.querySelectorAll(seen)]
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


def broken_words(player):
    """Those that were too wide for their place, and were split over two lines."""
    return player.page.evaluate(
        """() => {
            const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            const range = new Range(), broken = [];
            while (walker.nextNode()) {
                const node = walker.currentNode;
                if (node.parentElement.closest('.unseen')) continue;
                for (const word of node.data.matchAll(/[A-Za-z]+/g)) {
                    range.setStart(node, word.index);
                    range.setEnd(node, word.index + word[0].length);
                    const tops = new Set([...range.getClientRects()].map((box) => box.top));
                    if (tops.size > 1) broken.push(word[0]);
                }
            }
            return broken;
        }"""
    )
