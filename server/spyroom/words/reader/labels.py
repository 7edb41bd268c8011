"""Tells the labels that people put above and beside their words from the words themselves."""

import re
from collections import Counter
from collections.abc import Sequence

from spyroom.spelling import fold
from spyroom.words.reader.entries import clean


def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


_WORDS = _vocabulary("""
    word words wordlist wordbank codename codenames codeword codewords vocabulary wort wörter woerter
    wortliste wörterliste begriffe palabra palabras mot mots palavra palavras woord woorden słowo słowa
    слово слова λέξεις מילים كلمات 词语 单词 词汇 詞語 單詞 単語 단어
""")
# These name a column of words, but on the first line of a list they may as well be cards.
_TERMS = _vocabulary("term terms noun nouns lemma begriff parola parole")
_CONTENT = _vocabulary("""
    name names text value values title item items entry entries card cards label list data phrase phrases
    translation column front back nom nombre nome liste lista übersetzung traducción traduction
    country capital english german spanish french italian portuguese dutch polish czech russian ukrainian
    turkish greek swedish danish norwegian finnish hungarian hebrew arabic chinese japanese korean
    deutsch englisch französisch spanisch español inglés alemán francés français anglais allemand espagnol
    italiano português nederlands polski русский türkçe
    中文 英文 日本語 한국어 en de es fr it pt nl pl cs ru uk tr el sv da fi hu he ar zh ja ko
""")
_DETAILS = _vocabulary("""
    # № id no nr num number index idx row rank count frequency freq score weight length level difficulty
    category categories type kind group theme topic tag tags pos pack set source version language lang locale
    description definition meaning hint hints clue clues example note notes comment comments remarks
    readme author authors contributors license licence date created updated exported url image info about
    meta metadata key points
    nummer anzahl häufigkeit kategorie thema beschreibung bedeutung notiz notizen sprache
    número frecuencia categoría tema descripción definición notas idioma
    numéro fréquence catégorie thème définition remarques langue
""")
_MEANINGS = _vocabulary("""
    meaning definition translation back bedeutung übersetzung definición traducción définition traduction
""")
_KNOWN = _WORDS | _TERMS | _CONTENT | _DETAILS
_LETTERS = re.compile(r"[^\W\d_]+|[#№]")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def _terms(label: str) -> list[str]:
    return _LETTERS.findall(fold(_HUMP.sub(" ", clean(label))))


def says_words(label: str) -> bool:
    """Whether a label is no more than "Words", "word_list" or "Word (en)"."""
    terms = _terms(label)
    rest = set(terms) - _CONTENT
    return "".join(terms) in _WORDS or (bool(rest) and rest <= _WORDS | _TERMS)


def mentions_words(label: str) -> bool:
    return not _WORDS.isdisjoint(_terms(label))


def says_details(label: str) -> bool:
    """Whether a label announces something about the words, like "Category" or "word_id"."""
    terms = _terms(label)
    return bool(terms) and terms[-1] in _DETAILS and (len(terms) == 1 or is_known(label))


def says_meaning(label: str) -> bool:
    return not _MEANINGS.isdisjoint(_terms(label))


def is_known(label: str) -> bool:
    terms = _terms(label)
    return bool(terms) and _KNOWN.issuperset(terms)


def stands_out(label: str, entries: Sequence[str]) -> bool:
    """Whether nearly all the entries are written in one way, as to capitals and digits, and the label not."""
    cases = Counter(_case(entry) for entry in entries[:200] if entry)
    return cases.total() > 2 and cases[_case(label)] == 0 and max(cases.values()) >= cases.total() * 0.9


def _case(text: str) -> tuple[bool, ...]:
    return text != text.lower(), text != text.upper(), text[-1:].isdigit()
