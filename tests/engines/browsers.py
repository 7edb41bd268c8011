"""Two engines that Playwright cannot drive, with the same few controls."""

import base64
import json
import os
import subprocess
from pathlib import Path

import httpx

from tests.support.ports import free_port
from tests.support.programs import Daemon, need

FOLDER = Path(__file__).parents[2] / ".engines"


class Chromium69:
    def __enter__(self):
        self._process = subprocess.Popen(
            [FOLDER / "qt/bin/python", Path(__file__).with_name("qt_browser.py"), "--disable-gpu"],
            env=os.environ
            | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
            # Its sandbox does not know today's system calls.
            | {"QTWEBENGINE_DISABLE_SANDBOX": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def _order(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def open(self, url):
        self._order("open", url)

    def resize(self, width, height):
        self._order("resize", width, height)

    def run(self, expression):
        return self._order("run", expression)

    def click(self, x, y):
        self._order("click", x, y)

    def key(self, name):
        self._order("key", name)

    def picture(self, path):
        self._order("picture", str(path))

    def errors(self):
        return self._order("errors")


class WebKit(Daemon):
    def __init__(self, folder):
        # Its toolbar would otherwise keep the window wider than a phone.
        (folder / "gtk-3.0").mkdir(parents=True)
        (folder / "gtk-3.0/gtk.css").write_text("* { padding: 0; margin: 0; min-width: 0 }")
        port = free_port()
        driver = need("WebKitWebDriver", package="webkit2gtk-driver")
        command = ["env", f"XDG_CONFIG_HOME={folder}", driver, "--host=127.0.0.1", f"--port={port}"]
        super().__init__(command, folder / "log")
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)

    def answers(self):
        try:
            return self._http.get("/status").is_success
        except httpx.TransportError:
            return False

    def __enter__(self):
        self.start()
        self._session = "/session"
        self._session += "/" + self._ask("", capabilities={})["sessionId"]
        return self

    def __exit__(self, *_):
        self._http.delete(self._session)
        self.kill()

    def _ask(self, path, **body):
        response = self._http.request("POST" if body else "GET", self._session + path, json=body or None)
        assert response.is_success, response.text
        return response.json()["value"]

    def open(self, url):
        self._ask("/url", url=url)
        self.run("window.errors = [], addEventListener('error', (event) => errors.push(event.message))")
        self.run("addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))")

    def resize(self, width, height):
        frame = self.run("outerHeight - innerHeight")
        self._ask("/window/rect", width=width, height=height + frame)

    def run(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._ask("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def type(self, text):
        steps = [{"type": step, "value": letter} for letter in text for step in ("keyDown", "keyUp")]
        self._ask("/actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def picture(self, path):
        path.write_bytes(base64.b64decode(self._ask("/screenshot")))

    def errors(self):
        return self.run("errors")
