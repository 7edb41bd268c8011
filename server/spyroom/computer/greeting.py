"""Showing the host where Spyroom is: in the terminal, and in the browser."""

import sys
import threading
import webbrowser

import segno

from spyroom.web.addresses import local_url, own_urls, reaches_phones
from spyroom.web.site import Hosting

NAMED_ROOMS_LISTED = 10


def greet(hosting: Hosting, store: str, named: list[tuple[str, str]]) -> None:
    url, *others = [hosting.public_url] if hosting.public_url else own_urls(hosting)
    print(f"\nSpyroom is ready. On the TV, open\n\n    {url}\n")
    code = segno.make_qr(url)
    try:
        "█▀▄".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        code.terminal(sys.stdout, border=2)
    else:
        code.terminal(sys.stdout, border=2, compact=True)
    if not reaches_phones(url):
        print("Only this machine can reach that address. For phones, join a network and use --host 0.0.0.0.")
    if others:
        print("If phones cannot reach it, try:", ", ".join(others))
    if named:
        print(
            "\nThe latest rooms with a name:",
            *(f"    {url}/r/{room}  {name}" for room, name in named),
            "",
            sep="\n",
        )
    print(f"Rooms are kept in {store}.")
    print("Leave this window open while you play. Ctrl-C stops the server.\n", flush=True)


def open_browser(hosting: Hosting) -> None:
    url = local_url(hosting)
    if not webbrowser.open(url):
        print(f"No browser could be opened. Open {url} yourself.", flush=True)


def open_browser_meanwhile(hosting: Hosting) -> None:
    """Some browsers return only when they are closed."""
    threading.Thread(target=open_browser, args=[hosting], daemon=True).start()
