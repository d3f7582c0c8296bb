"""The land that the trail climbs through, as SVG markup."""

WIDTH, STEP, FOOT, SKY = 320, 104, 72, 200
_ACROSS = (160, 256, 160, 64)
# Beside every second stop, from the plains up.
_SCENERY = (
    "paddy",
    "river",
    "paddy",
    "river",
    "terraces",
    "bridge",
    "terraces",
    "stupa",
    "pines",
    "pines",
    "flags",
    "peaks",
    "peaks",
)


def height_for(stops: int) -> int:
    return FOOT + STEP * (stops - 1) + SKY


def place_of(stop: int, stops: int) -> tuple[int, int]:
    return _ACROSS[stop % len(_ACROSS)], height_for(stops) - FOOT - STEP * stop


def land(stops: int, walked: int) -> str:
    """The way is inked as far as the stop that the player has `walked` to."""
    parts = [_use("scenery-peaks", 10, -24, 300, 200), _use("avatar-sun", 24, 20, 48, 48)]
    for stop in range(1, stops, 2):
        x, y = place_of(stop, stops)
        name = _SCENERY[min(stop // 2, len(_SCENERY) - 1)]
        parts.append(_use(f"scenery-{name}", WIDTH - x - 57, y - 44, 114, 76))
    parts.append(f'<path class="way" d="{_way(walked, stops - 1, stops)}"/>')
    parts.append(f'<path class="way walked" d="{_way(0, walked, stops)}"/>')
    start = f'<svg class="avatar" viewBox="0 0 {WIDTH} {height_for(stops)}">'
    return start + "".join(parts) + "</svg>"


def _use(name: str, x: int, y: int, width: int, height: int) -> str:
    thin = f'stroke-width="{200 / width:.2f}"' if width > 114 else ""
    return f'<use href="#{name}" x="{x}" y="{y}" width="{width}" height="{height}" {thin}/>'


def _way(first: int, last: int, stops: int) -> str:
    x, y = place_of(first, stops)
    path = f"M{x} {y}"
    for stop in range(first + 1, last + 1):
        (x, y), before = place_of(stop, stops), (x, y)
        # It turns at the edges, and crosses the middle.
        corner = (x, before[1] - STEP // 4) if stop % 2 else (before[0], y + STEP // 4)
        path += f"Q{corner[0]} {corner[1]} {x} {y}"
    return path
