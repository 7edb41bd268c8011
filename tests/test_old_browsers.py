"""The check that keeps the clients within Chromium 68 finds what it is there to find."""

import subprocess
from pathlib import Path

from tests.support.programs import need_node_modules

ROOT = Path(__file__).parents[1]
TOO_NEW = {
    "a.js": ("list.at(-1)", "at"),
    "b.js": ("text.replaceAll('a','b')", "replaceAll"),
    "c.js": ("box.replaceChildren()", "replaceChildren"),
    "d.js": ("crypto.randomUUID()", "randomUUID"),
    "e.js": ("structuredClone(view)", "structuredClone"),
    "a.css": ("a{width:clamp(1px,2vw,3px)}", "clamp"),
    "b.css": ("a{display:flex;gap:1px}", "gap"),
    "c.css": ("a{inset:0}", "inset"),
    "d.css": ("a{aspect-ratio:1}", "aspect-ratio"),
    "e.css": ("a:focus-visible{color:red}", "focus-visible"),
    "f.css": ("a:has(b){color:red}", "has"),
    "g.css": ("a{height:100dvh}", "dvh"),
}


def test_each_newer_feature_is_reported_and_older_ones_are_not(tmp_path):
    files = {name: source for name, (source, _) in TOO_NEW.items()}
    files |= {"fine.js": "list.includes(1);new AbortController", "fine.css": "a{display:grid;gap:1px}"}
    for name, source in files.items():
        (tmp_path / name).write_text(source)
    command = [need_node_modules(), "scripts/check_old_browsers.js", *(tmp_path / name for name in files)]
    check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert check.returncode == 1
    for name, (_, feature) in TOO_NEW.items():
        faults = [line.split("lacks")[1] for line in check.stderr.splitlines() if f"{name}:" in line]
        assert any(feature in fault for fault in faults), name
    assert "fine." not in check.stderr


def test_the_styles_carry_the_prefix_that_safari_needs():
    styles = "".join(sheet.read_text() for sheet in (ROOT / "clients/static").glob("*.css"))
    assert styles.count("user-select:none") == 2 * styles.count("-webkit-user-select:none") > 0
