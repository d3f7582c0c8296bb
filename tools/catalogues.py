"""`python -m tools.catalogues`: brings each catalogue in line with the words in the sources."""

import polib

from kotha import WEB
from kotha.site.languages import LOCALES, SOURCE_LANGUAGE, said_in
from kotha.site.markup import shown_in


def messages() -> dict[str, list[str]]:
    """Each message, with the files that it is in."""
    found: dict[str, list[str]] = {}
    for path in [*sorted(WEB.rglob("*.html")), *sorted(WEB.glob("py/**/*.py"))]:
        source = path.read_text(encoding="utf-8")
        is_code = path.suffix == ".py"
        texts = [str(literal.value) for literal in said_in(source)] if is_code else shown_in(source)
        for text in dict.fromkeys(texts):
            found.setdefault(text, []).append(path.relative_to(WEB).as_posix())
    return found


def main() -> None:
    for path in sorted(LOCALES.glob("*.po")):
        old = polib.pofile(str(path))
        new = polib.POFile(wrapwidth=100)
        new.header, new.metadata = old.header, old.metadata
        for text, files in messages().items():
            entry = old.find(text) or polib.POEntry(msgid=text)
            entry.msgstr = entry.msgstr or (text if path.stem == SOURCE_LANGUAGE else "")
            entry.occurrences = [(file, "") for file in files]
            if "{" in text and "python-brace-format" not in entry.flags:
                entry.flags.append("python-brace-format")
            new.append(entry)
        new.save(str(path))
        print(f"{path.name}: {len(new.untranslated_entries())} of {len(new)} are not translated")


if __name__ == "__main__":
    main()
