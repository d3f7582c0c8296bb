"""A window of Qt's own Chromium, which is as old as its PySide6. Playwright drives it."""

from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication

application = QApplication(["kotha"])
window = QWebEngineView()
window.resize(1440, 1024)
window.load("about:blank")
window.show()
application.exec()
