"""What the installed Spyroom offers besides its schema, as JSON."""

import inspect

from typer.main import get_command

from spyroom import referee
from spyroom.cli import app

PAGES = [
    "/",
    "/r/{code}",
    "/r/{code}/",
    "/r/{code}/board",
    "/r/{code}/board?player",
    "/r/{code}/board?watch",
    "/r/{code}/spymaster",
    "/r/{code}/spymaster?seat=blue",
    "/r/{code}/spymaster?seat=blue&pass",
    "/r/{code}/qr.svg",
    "/docs",
]


def page(http, path, code):
    response = http.get(path.format(code=code), follow_redirects=True)
    return [response.status_code, response.headers["content-type"].partition(";")[0]]


def command_line():
    spyroom = get_command(app)
    commands = {"spyroom": spyroom} | {f"spyroom {name}": each for name, each in spyroom.commands.items()}
    return {
        name: {flag: _flag(parameter) for parameter in command.params for flag in parameter.opts}
        for name, command in commands.items()
    }


def _flag(parameter):
    return {
        "variable": parameter.envvar,
        "switch": getattr(parameter, "is_flag", False),
        "repeats": parameter.multiple,
        "required": parameter.required,
        "default": parameter.default,
        "minimum": parameter.min,
        "maximum": parameter.max,
    }


def functions():
    return {
        name: [
            {
                "name": each.name,
                "positional": each.kind != each.KEYWORD_ONLY,
                "required": each.default is each.empty,
            }
            for each in inspect.signature(getattr(referee, name)).parameters.values()
        ]
        for name in ("judge", "load", "is_loaded", "languages_of")
    }
