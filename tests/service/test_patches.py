"""A socket that takes patches ends up with the very frames that another is sent whole."""

import json
import subprocess
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spyroom.encoding import to_json
from spyroom.refusal import Refusal
from spyroom.service import patches
from spyroom.service.screens import Screen
from spyroom.store import snapshots
from tests.games.party.test_random_parties import happenings
from tests.support.frames import patching, show, taken
from tests.support.party_game import PartyEvening
from tests.support.programs import need_node_modules
from tests.support.random_play import MODES, next_move, perform, seated

ROOT = Path(__file__).parents[2]

# Few values, so that two documents have much in common. Python takes 0, 0.0 and False for the same.
JSON = st.recursive(
    st.sampled_from([None, False, True, 0, 1, "", "[", "a long text, which is not worth sending again" * 9]),
    lambda inner: (
        st.lists(inner, max_size=6)
        | st.dictionaries(st.sampled_from(["a", "b", "", "~1", "a/b", "é", "__proto__"]), inner, max_size=4)
    ),
)


def patch_between(before, after):
    before, after = to_json(before), to_json(after)
    return json.loads(b"[%b]" % patches.between(before, after, "/view")) if before != after else []


def applied_by_the_pages(cases):
    """Each frame with its patch, as JSON."""
    script = """
        import { readFileSync } from "node:fs";
        import { patched } from "shared/net/patch";
        for (const [frame, patch] of JSON.parse(readFileSync(0))) {
            const before = JSON.stringify(frame);
            console.log(JSON.stringify(patched(frame, patch)));
            if (JSON.stringify(frame) !== before) throw new Error("The old frame was changed");
        }"""
    node = need_node_modules()
    build = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--platform=node", "--tsconfig=tsconfig.json"]
    bundle = subprocess.check_output(build, input=script, cwd=ROOT, text=True)
    return subprocess.check_output([node, "--eval", bundle], input=to_json(cases)).splitlines()


def test_any_json_is_patched_to_the_byte_by_a_library_and_by_the_pages():
    cases, wanted = [], []

    @settings(max_examples=300)
    @given(st.lists(JSON, min_size=1, max_size=5), st.randoms(use_true_random=False))
    def patch_one(parts, chance):
        def document():
            some = chance.choices(parts, k=chance.randrange(7))
            return chance.choice([some, dict(zip(chance.sample("abc/~d", len(some)), some, strict=True))])

        before, after = {"view": document()}, {"view": document()}
        patch = patch_between(before["view"], after["view"])
        assert to_json(jsonpatch.apply_patch(before, patch)) == to_json(after)
        cases.append((before, patch))
        wanted.append(to_json(after))

    patch_one()
    assert applied_by_the_pages(cases) == wanted
    assert {each["op"] for _, patch in cases for each in patch} == {"add", "remove", "replace"}


@pytest.mark.parametrize(
    ("after", "operations"),
    [
        ("ABCDE", []),
        ("ABCDEF", ["add /view/5"]),
        ("BCDEF", ["remove /view/0", "add /view/4"]),
        ("ABDE", ["remove /view/2"]),
        ("ABFCDE", ["add /view/2"]),
        ("ABFDE", ["replace /view/2/name"]),
        ("", ["replace /view"]),
    ],
)
def test_only_what_has_changed_in_a_list_is_sent(after, operations):
    before, after = ([{"name": name, "more": "x" * 99} for name in names] for names in ("ABCDE", after))
    assert [f"{each['op']} {each['path']}" for each in patch_between(before, after)] == operations


class Sockets:
    """Two for every token there has been, of which one takes patches. Each is slow now and then."""

    def __init__(self, evening, chance):
        self.evening, self.chance, self.pairs, self.frames = evening, chance, {}, {}
        self.reached, self.bytes = Counter(), Counter()

    def restart(self):
        self.evening.room = snapshots.decode(snapshots.encode(self.evening.room))
        self.pairs, self.frames = {}, {}
        self.reached["restart"] += 1

    def push(self):
        for token in (None, *(self.evening.token(who) for who, has in self.evening.tokens.items() if has)):
            self.pairs.setdefault(token, (patching(token), Screen(token, "")))
        self.evening.now += 0.001
        show(self.evening.room, [each for pair in self.pairs.values() for each in pair], self.evening.now)
        for token, (with_patches, without) in self.pairs.items():
            if self.chance.random() < 0.3:
                self.reached["skip"] += 1
            elif not without.is_dismissed:
                self.compare(token, taken(with_patches), taken(without))
            assert with_patches.is_dismissed == without.is_dismissed

    def compare(self, token, text, whole):
        message, before = json.loads(text), self.frames.get(token)
        assert message["type"] == ("patch" if before else "view")
        frame = self.frames[token] = jsonpatch.apply_patch(before, message["patch"]) if before else message
        assert to_json(frame).decode() == whole
        if before:
            self.reached[frame["you"]["role"]] += 1
            self.reached["new powers"] += frame["you"]["may"] != before["you"]["may"]
            self.bytes.update(patches=len(text), whole=len(whole))


def shuffle_roles(evening, chance):
    who = chance.choice(["Ann", "Bo", "Cy"])
    person = evening.room.public.named(who)
    with suppress(Refusal):
        chance.choice(
            [
                lambda: evening.do("host", "lead", player=person.id),
                lambda: evening.do(who, "change_team", team=chance.choice(["red", "blue", "both"])),
                lambda: evening.become(who),
                lambda: evening.do("host", "close_room", closed=not evening.room.public.closed),
                lambda: evening.knock(f"Stranger {chance.random():.3}"),
                lambda: evening.do("host", "show_key"),
            ]
        )()


@pytest.mark.parametrize("mode", MODES)
def test_in_a_team_game_through_skips_changes_of_role_and_restarts(mode):
    chance, reached = Random(mode), Counter()
    for seed in range(5):
        evening = seated(seed, {"mode": mode, "vote": seed % 2 == 1})
        sockets = Sockets(evening, chance)
        for _ in range(70):
            luck = chance.random()
            if luck < 0.03:
                sockets.restart()
            elif luck < 0.2:
                shuffle_roles(evening, chance)
            else:
                perform(evening, next_move(evening.room, chance))
            sockets.push()
        evening.do("host", "next_game", keep_spymasters=False)
        sockets.push()
        reached += sockets.reached
    assert {"skip", "restart", "new powers", "watcher", "host", "operative", "spymaster"} <= set(reached)


@pytest.mark.parametrize("size", [3, 7, 12])
def test_in_a_party_with_sleepers_latecomers_and_strikes(size):
    chance = Random(size)
    evening = PartyEvening(size, size, rounds=1)
    sockets = Sockets(evening, chance)
    sockets.push()
    for _ in happenings(evening.start(), chance):
        sockets.push()
    assert 0 < sockets.bytes["patches"] < sockets.bytes["whole"] / 5


def test_an_answer_in_a_crowd_costs_the_others_a_few_bytes():
    evening = PartyEvening(64).start()
    screen = patching(evening.token("Bo"))
    show(evening.room, [screen])
    assert len(taken(screen)) > 10_000
    show(evening.write("Ann").room, [screen])
    assert len(taken(screen)) < 300
