"""What has been lost since a release. Each comparison yields the losses, and ignores additions."""

from math import inf

FRAMES = ("ViewFrame", "PingFrame", "DoneFrame", "RefusedFrame")


def lost_values(old, new, at=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from (
                lost_values(value, new[name], f"{at}.{name}") if name in new else [f"{at}.{name} is gone"]
            )
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from lost_values(*pair, f"{at}[{place}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{at} was {old!r} and is {new!r}"


def lost_flags(old, new):
    for command, flags in old.items():
        today = new.get(command, {})
        for flag, was in flags.items():
            at, now = f"{command} {flag}", today.get(flag)
            if now is None:
                yield f"{at} is gone"
                continue
            kept = ["switch", "default", *(name for name in ("variable", "repeats") if was[name])]
            yield from lost_values({name: was[name] for name in kept}, now, at)
            if _narrower(_range(was), _range(now)):
                yield f"{at} has a narrower range"
        for flag, now in today.items():
            if now["required"] and not flags.get(flag, {}).get("required"):
                yield f"{command} {flag} is now required"


def lost_protocol(old, new):
    """Compares two OpenAPI schemas by structure, since the names of components are no promise."""
    requests, answers = _Shapes(old, new, sent=True), _Shapes(old, new, sent=False)
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            at, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            if now is None:
                yield f"{at} is gone"
                continue
            if _needs_token(now) and not _needs_token(was):
                yield f"{at} now needs a token"
            yield from requests.lost(_request(was), _request(now), at)
            yield from answers.lost(_answers(was), _answers(now), at)
    for name in (*FRAMES, "Hello"):
        was = old["components"]["schemas"][name]
        alike = [now for now in new["components"]["schemas"].values() if _is_same_message(was, now)]
        yield from (answers if name in FRAMES else requests).lost(was, {"anyOf": alike}, name)


def _needs_token(route):
    return {} not in (route.get("security") or [{}])


def _request(route):
    """The parameters and the body as the fields of one object."""
    parts = {f"{each['in']} {each['name']}": each for each in route.get("parameters", [])}
    if body := route.get("requestBody"):
        parts["body"] = {"schema": _content(body), "required": body.get("required")}
    required = [name for name, part in parts.items() if part.get("required")]
    return _object({name: part["schema"] for name, part in parts.items()}) | {"required": required}


def _answers(route):
    return _object({status: _content(answer) for status, answer in route["responses"].items()})


def _content(message):
    return _object({kind: each.get("schema", {}) for kind, each in message.get("content", {}).items()})


def _object(properties):
    return {"type": "object", "properties": properties}


def _tag(shape):
    values = _values(_fields(shape).get("type") or _fields(shape).get("kind", {}))
    return values[0] if values and len(values) == 1 else None


def _is_same_message(was, now):
    return _tag(was) == _tag(now) and bool(_tag(was) or was["properties"].keys() <= _fields(now).keys())


def _values(shape):
    return [shape["const"]] if "const" in shape else shape.get("enum")


def _range(shape, least="minimum", most="maximum"):
    step = 1 if shape.get("type") == "integer" else 0
    low, high = shape.get(least), shape.get(most)
    return (
        shape.get("exclusiveMinimum", -inf) + step if low is None else low,
        shape.get("exclusiveMaximum", inf) - step if high is None else high,
    )


def _narrower(was, now):
    return now[0] > was[0] or now[1] < was[1]


def _fields(shape):
    return shape.get("properties", {})


class _Shapes:
    """What is `sent` must still be accepted. What is received must still have its fields and their types."""

    def __init__(self, old, new, *, sent):
        self.old, self.new, self.sent = old, new, sent

    def lost(self, old, new, at):
        olds, news = list(self._choices(self.old, old)), list(self._choices(self.new, new))
        for was in olds:
            place = f"{at}<{_tag(was)}>" if _tag(was) else at
            rivals = [now for now in news if self._same_kind(was, now)]
            if not rivals:
                yield f"{place} is no longer {was.get('type')}"
            elif _values(was):
                gone = [value for value in _values(was) if not any(self._takes(now, value) for now in rivals)]
                yield from (f"{place} has lost {value!r}" for value in gone)
            else:
                # One choice is enough to accept a request, but a client may be answered with any.
                losses = [list(self._lost_within(was, now, place)) for now in rivals]
                yield from (min if self.sent else max)(losses, key=len)
        if not self.sent:
            for kind in {now.get("type") for now in news} - {was.get("type") for was in olds}:
                yield f"{at} may now be {kind}"
        elif None not in (was := old.get("default"), now := new.get("default")) and was != now:
            yield f"{at} has another default"

    def _choices(self, schema, shape):
        if "$ref" in shape:
            yield from self._choices(schema, schema["components"]["schemas"][shape["$ref"].split("/")[-1]])
        elif "anyOf" in shape or "oneOf" in shape:
            for choice in shape.get("anyOf", shape.get("oneOf")):
                yield from self._choices(schema, choice)
        else:
            yield shape

    def _same_kind(self, was, now):
        kinds = was.get("type"), now.get("type")
        return (kinds[0] == kinds[1] or (self.sent and kinds == ("integer", "number"))) and _tag(was) == _tag(
            now
        )

    def _takes(self, shape, value):
        return value in (_values(shape) or [value])

    def _lost_within(self, was, now, at):
        if self.sent:
            limits = [("minimum", "maximum"), ("minLength", "maxLength"), ("minItems", "maxItems")]
            if _values(now) or any(_narrower(_range(was, *pair), _range(now, *pair)) for pair in limits):
                yield f"{at} has a narrower range"
            if now.get("pattern") not in (None, was.get("pattern")):
                yield f"{at} has another pattern"
        if "items" in was:
            yield from self.lost(was["items"], now.get("items", {}), f"{at}[]")
        if was.get("type") == "object":
            yield from self._lost_fields(was, now, at)

    def _lost_fields(self, was, now, at):
        olds, news = self._named(self.old, was), self._named(self.new, now)
        for name, shape in olds.items():
            today = news.get(name, news.get("*"))
            yield from (
                self.lost(shape, today, f"{at}.{name}") if today is not None else [f"{at}.{name} is gone"]
            )
        required, still = set(was.get("required", ())), set(now.get("required", ()))
        if self.sent:
            yield from (f"{at}.{name} is now required" for name in sorted(still - required))
            if now.get("additionalProperties") is False and "additionalProperties" not in was:
                yield f"{at} now refuses unknown fields"
        else:
            yield from (f"{at}.{name} may now be absent" for name in sorted((required - still) & news.keys()))

    def _named(self, schema, shape):
        """A mapping by team and an object with a field for each team are the same on the wire."""
        if not isinstance(values := shape.get("additionalProperties"), dict):
            return _fields(shape)
        choices = self._choices(schema, shape.get("propertyNames", {}))
        return {name: values for choice in choices for name in _values(choice) or "*"} | _fields(shape)
