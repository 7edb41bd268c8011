"""The built clients and their texts, held in memory and named by a hash of their content."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from spyroom import bundled
from spyroom.encoding import to_json
from spyroom.pictures.banks import CAPTIONED, captions
from spyroom.refusal import Refusal
from spyroom.sentences import LANGUAGES, catalogue

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".json": "application/json",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_gzipped = cache(gzip.compress)


class Assets:
    def __init__(self, folder: Path) -> None:
        files = {path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.suffix in _TYPES}
        for code in LANGUAGES:
            files[f"{code}.json"] = to_json({"bank": catalogue(code).bank, "pages": catalogue(code).pages})
            files[f"captions-{code}.json"] = _captions(code)
        files["credits.txt"] = (bundled.PICTURES / "CREDITS.txt").read_bytes()
        self._files = files
        self.build = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]

    def text(self, name: str) -> str:
        return self._files[name].decode()

    def respond(self, request: Request, build: str, name: str) -> Response:
        if build != self.build or name not in self._files:
            raise Refusal("not_found", "door.not_found")
        body = self._files[name]
        kind = _TYPES[Path(name).suffix]
        headers = {"cache-control": "public, max-age=31536000, immutable", "vary": "accept-encoding"}
        if not kind.startswith("font/") and "gzip" in request.headers.get("accept-encoding", ""):
            body = _gzipped(body)
            headers["content-encoding"] = "gzip"
        return Response(body, headers=headers, media_type=kind)


def _captions(language: str) -> bytes:
    texts: dict[str, dict[str, str]] = {"printed": {}, "described": {}}
    for bank, printed in CAPTIONED.items():
        texts["printed" if printed else "described"] |= captions(bank, language)
    return to_json(texts)
