"""Chromium 69, run by Python 3.7. Reads one order a line as JSON, and answers each with a line."""

import json
import sys

from PyQt5.QtCore import QPoint, QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineScript, QWebEngineView
from PyQt5.QtWidgets import QApplication


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == self.ErrorMessageLevel:
            errors.append(f"{message} ({source}:{line})")


def answer(value=None):
    print(json.dumps(value), flush=True)


def obey():
    line = sys.stdin.readline()
    if not line:
        return app.quit()
    order, *details = json.loads(line)
    if order == "run":
        # A world of its own, so that the page sees none of the test's polyfills.
        return page.runJavaScript(details[0], QWebEngineScript.ApplicationWorld, answer)
    if order == "open":
        page.load(QUrl(*details))
    elif order == "resize":
        view.resize(*details)
    elif order == "click":
        QTest.mouseClick(view.focusProxy(), Qt.LeftButton, pos=QPoint(*details))
    elif order == "key":
        QTest.keyClick(view.focusProxy(), getattr(Qt, "Key_" + details[0]))
    elif order == "picture":
        view.grab().save(*details)
    return answer(errors)


errors = []
app = QApplication(sys.argv)
profile = QWebEngineProfile()
profile.setHttpAcceptLanguage("en-GB")
view = QWebEngineView()
page = Page(profile, view)
page.settings().setAttribute(page.settings().FullScreenSupportEnabled, True)
view.setPage(page)
view.show()
orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read, activated=obey)
app.exec_()
