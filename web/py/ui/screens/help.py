"""The build draws its diagrams, so that it can be read before Python arrives."""

from ui.navigation import Screen


class HelpScreen(Screen):
    element_id = "help"
    covers_the_last = True
