import json

import pytest

from spyroom.referee import languages_of
from spyroom.words.banks import hosts_banks
from tests.support.evening import BANKS, WORDS

LINES = "\n".join(WORDS)


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return hosts_banks(folder, languages_of)


def test_each_file_is_a_bank_under_its_stem_in_any_shape(tmp_path):
    files = {
        "Family.txt": LINES.encode("utf-16"),
        "office.json": json.dumps(WORDS),
        "pub.csv": ",".join(WORDS),
    }
    banks = folder_of(tmp_path, files)
    assert {name: (bank.id, bank.name, bank.words) for name, bank in banks.items()} == {
        name: (name, name, WORDS) for name in ("Family", "office", "pub")
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_header_gives_the_name_and_the_language(tmp_path, encoding):
    text = f"# name: Für Oma\n# language: DE\n# about: Garten\n{LINES}".replace("\n", "\r\n")
    bank = folder_of(tmp_path, {"oma.txt": text.encode(encoding)})["oma"]
    assert (bank.name, bank.language, bank.about, bank.words) == ("Für Oma", "de", "Garten", WORDS)


def test_without_a_header_the_language_is_recognised(tmp_path):
    assert folder_of(tmp_path, {"oma.txt": "\n".join(BANKS["german"].words)})["oma"].language == "de"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("picture.png", b"\x89PNG\r\n\x1a\n" + bytes(200)),
        ("empty.txt", ""),
        ("huge.txt", b"word\n" * 250_000),
        ("packs.json", json.dumps({"one": WORDS, "two": [f"{word}s" for word in WORDS]})),
        ("good.txt", LINES),
    ],
    ids=["picture", "empty", "huge", "several packs", "same stem"],
)
def test_a_file_that_cannot_be_read_is_reported_and_skipped(tmp_path, caplog, name, content):
    assert list(folder_of(tmp_path, {"good.csv": LINES, name: content})) == ["good"]
    assert name in caplog.text


def test_a_broken_link_is_reported_and_hidden_files_and_folders_are_not(tmp_path, caplog):
    (tmp_path / "old").mkdir()
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nowhere")
    assert folder_of(tmp_path, {".DS_Store": b"\0"}) == {}
    assert ["gone.txt" in message for message in caplog.messages] == [True]
