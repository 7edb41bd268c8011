"""What the server says to players, in each language. The sentence `topic.name` is in `topic.toml`."""

import tomllib
from functools import cache
from importlib.resources import files

LANGUAGES = ("en", "de", "es", "fr")


class Sentence:
    """Something to say, put into words once the reader's language is known."""

    def __init__(self, key: str, **details: object) -> None:
        self.key = key
        self.details = details

    def say(self, language: str = "en") -> str:
        topic, name = self.key.split(".")
        details = {
            detail: value.say(language) if isinstance(value, Sentence) else value
            for detail, value in self.details.items()
        }
        return catalogue(topic)[name][language].format_map(details)

    def __repr__(self) -> str:
        return f"Sentence({self.key!r})"


@cache
def catalogue(topic: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__name__).joinpath(f"{topic}.toml").read_text(encoding="utf-8"))
