"""A field in which a name is typed."""

from base.checks import MAX_NAME_LENGTH, clean_name
from ui.browser.dom import Element, Event, on, text_of

MAX_TYPED = 256


def name_in(field: Element) -> str:
    return clean_name(text_of(field, "value", MAX_TYPED))


def keep_to_a_name(field: Element) -> None:
    """The browser's own `maxlength` would cut inside a syllable."""

    def cut(event: Event) -> None:
        is_composing = getattr(event, "isComposing", False)
        if not is_composing and len(text_of(field, "value", MAX_TYPED)) > MAX_NAME_LENGTH:
            field.value = name_in(field)

    for kind in ("input", "compositionend"):
        on(field, kind, cut)
