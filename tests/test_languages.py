import json
import re

import polib
import pytest

from kotha.site.bundles import page_bundles
from kotha.site.languages import LOCALES, languages, said_in, translate_python
from kotha.site.markup import translate_markup
from tools.catalogues import messages

each_catalogue = pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda p: p.stem)
NEPALI = next(language.words for language in languages() if language.code == "ne")


@each_catalogue
def test_it_has_every_message_and_no_other(path):
    """`python -m tools.catalogues` adds and removes them."""
    entries = polib.pofile(str(path)).translated_entries()
    assert {entry.msgid for entry in entries} == set(messages())


@each_catalogue
def test_placeholders_and_bold_agree(path):
    def marks(text):
        return set(re.findall(r"\{\w*\}?|\}|</?\w*>?", text)), text.count("<b>"), text.count("</b>")

    for entry in polib.pofile(str(path)):
        assert marks(entry.msgstr) == marks(entry.msgid), entry.msgid


def test_nepali_uses_the_games_own_terms_and_digits():
    terms = {"dot": "थोप्ल", "box": "कोठा", "chain": "साङ्ल", "loop": "घेर", "a draw": "बराबरी"}
    for english, nepali in NEPALI.items():
        assert not re.search(r"(?<![a-z0-9])[0-9](?!\.[a-z])", nepali), english
    for term, stem in terms.items():
        uses = [nepali for english, nepali in NEPALI.items() if re.search(rf"\b{term}", english)]
        assert sum(stem in nepali for nepali in uses) >= 0.8 * len(uses) > 0


def test_a_translated_bundle_speaks_and_counts_in_its_language():
    names = {}
    exec(json.loads(page_bundles(NEPALI)["page"])["files"]["base/words.py"], names)
    assert names["say"]("{count} {line}", count=105, line="b11") == "१०५ b11"


def test_translation_keeps_line_numbers_and_cannot_add_code():
    source = 'x = say(\n    "a "\n    "b {n}",\n    n=1,\n), "a"\ny = 2\n'
    translated = translate_python(source, {"a b {n}": "'); क\\\n{n}"})
    names = {"say": lambda text, **values: text.format(**values)}
    exec(translated, names)
    assert names["x"] == ("'); क\\\n1", "a")
    assert translated.split("\n").index("y = 2") == 5


def test_translation_can_add_bold_and_no_other_markup():
    markup = '<p class="p" aria-label="a">a</p><i>c</i>'
    assert translate_markup(markup, {"a": '"<img>', "c": "<b>d</b>"}) == (
        '<p class="p" aria-label="&quot;&lt;img&gt;">"&lt;img&gt;</p><i><b>d</b></i>'
    )


@pytest.mark.parametrize("source", ["say(text)", "f'{say(\"a\")}'"])
def test_words_that_could_not_be_translated_are_refused(source):
    with pytest.raises(ValueError, match="line 1"):
        said_in(source)
