"""Words that look built on one another outside English: gat-o, gat-it-o. Spelling alone, so only a guess."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

_SHORTEST = 3
_MOST_CARDS = 50  # a table of phrases can hold hundreds of words
# Accents come and go as a word grows (cañón, cañonero), but ñ, ż and й are letters of their own.
_ACCENTS = re.compile("(?<!n)\u0303|(?<!и)\u0306|[\u0300-\u0302\u0308\u0327\u0328\u0640\u064b-\u0655]")


class _Grammar:
    """A word is a prefix, a stem, up to two suffixes and an ending, all written without accents.

    `changes` gives one spelling to what alternates inside a stem: hierro, herrero."""

    def __init__(self, *, prefixes: str, suffixes: str, endings: str, changes: dict[str, str]) -> None:
        self.prefixes = tuple(prefixes.split())
        self.endings = ("", *endings.split())
        self.tail = re.compile(f"(?:{'|'.join(suffixes.split())}){{0,2}}(?:{'|'.join(self.endings)})")
        self._changes = [(re.compile(old), new) for old, new in changes.items()]

    def respell(self, stem: str) -> str:
        for old, new in self._changes:
            stem = old.sub(new, stem)
        return stem


_GRAMMARS = {
    "ar": _Grammar(
        prefixes="ال وال بال لل",
        suffixes="ي",
        endings="ة ات ان ين ون تان تين",
        changes={"^ا(..)ا(.)$": r"\1\2"},
    ),
    "de": _Grammar(
        prefixes="ab an auf aus be bei durch ein ent er ge hinter mit nach ruck uber um un unter ur ver vor "
        "wider zer zu",
        suffixes="bar chen ei el er haft heit ier ig in inn isch ist keit lein ler lich ling los ner nis "
        "sam schaft tum ung",
        endings="e ie en em er ern es n s",
        changes={},
    ),
    "es": _Grammar(
        prefixes="a anti auto contra des em en entre ex in inter micro mini pre re semi sobre sub super",
        suffixes="abl acion ad ador aj al ament amient an and ari arl arme arse arte az cill cit e ec ej er "
        "eri erl erme erse erte esc et ez eñ ic id ient il ill in irl irme irse irte ism ist it iv iz ment "
        "on or os ot uch ud uel ur",
        endings="a e o as es os s ar er ir",
        changes={"ie": "e", "ue": "o", "(qu|z)$": "c", "gu$": "g"},
    ),
    "fr": _Grammar(
        prefixes="anti contre de des em en entre inter micro mini pre re sous super sur",
        suffixes="abl ad ag ai air al ant ard ass at ateur ation atr e eau el ell ement eri esqu ess et ett "
        "eur eus eux i ien ienn ier if ifi ific ill in iqu is ism ist it ment oir on onn ot u ur",
        endings="e es s x er ir re ais ait aient ez",
        changes={r"([lnst])\1$": r"\1", "qu$": "c", "eau$": "el", "eus$": "eur"},
    ),
    "it": _Grammar(
        prefixes="anti auto contro dis im in inter micro mini pre ri s semi sopra sotto super",
        suffixes="abil acci aggi ai al ament an ant ar ari arl arm ars at ator atric azion cin eggi ell ent "
        "er eri erl erm ers es esc ett ezz ic icci ier in irl irm irs ism issim ist it izz ment ol on os "
        "ott ucci ur",
        endings="a e i o ia ie io are ere ire",
        changes={"uo": "o", "([cg])h$": r"\1"},
    ),
    "nl": _Grammar(
        prefixes="be ge her on ont ver",
        suffixes="aar achtig baar d el end er erij etje heid ig in ing isch ist je kje lijk loos pje schap "
        "ster t tje",
        endings="e en s",
        changes={r"(.)\1": r"\1", "v$": "f", "z$": "s"},
    ),
    "pl": _Grammar(
        prefixes="bez do na nad nie od po pod prze przy roz u wy za",
        suffixes="acz ak aln an ar ark arn arz ast at ck ctw cz czyk ec ecz eczk ek en ic iczn ik in isk "
        "ist k liw n ni nic nik osc ow owi own sk stw us usz yk yn yst",
        endings="a e i o u y ia ie iu ach ami em iem om ow owi ego ej ych ym ac ec ic yc",
        changes={
            "ł": "l",
            "(cz|k)$": "c",
            "ż$": "g",
            "rz$": "r",
            "(sz|ch)$": "s",
            "dz$": "d",
            "i?e(?=[clnr]$)": "",
        },
    ),
    "pt": _Grammar(
        prefixes="a anti auto contra des em en inter micro mini pre re sobre sub super",
        suffixes="acao acoes ad ador agem ais al ament an ant ao ari avel e edor eir ej ens ent et ic id "
        "idad idor ilh iment inh ism issim ist it iz ment oes on or os ot ud ur zinh",
        endings="a e o as es os s ao oes ar er ir am em ia",
        changes={"qu$": "c", "gu$": "g", "m$": "n"},
    ),
    "ru": _Grammar(
        prefixes="без бес в вы до за на над от пере по под пол при про раз рас с у",
        suffixes="ак альн ан ар арь аст ат ач ев ек ени енк енн енок еньк еск ец ечк изм ик ин ист иц ич "
        "ишк ищ к лив н ник ниц ов ок онок ост оч очк ск ств тел ушк чик щик ышк ьн ьник ьск ян",
        endings="а е и й о у ы ь ю я ам ами ах ев ей ем ов ой ом ью ям ями ях ая ие ий ое ые ый ать еть ить "
        "ять",
        changes={"[чц]$": "к", "[еоь](?=[клн]$)": "", "ж$": "г", "ш$": "х"},
    ),
}


class _Stems(NamedTuple):
    own: tuple[str, ...]  # the word without its ending
    within: tuple[str, ...]  # those, and what is left without a prefix or suffixes


def sharing_a_stem(code: str, clue: Collection[str], table: Collection[str]) -> Iterator[str]:
    """The words of the table that a word of the clue seems built on, or that seem built on one."""
    if code not in _GRAMMARS:
        return
    said = [_stems(code, word) for word in clue]
    own = {stem for stems in said for stem in stems.own}
    within = {stem for stems in said for stem in stems.within}
    for word in islice(table, _MOST_CARDS):
        card = _stems(code, word)
        if not (within.isdisjoint(card.own) and own.isdisjoint(card.within)):
            yield word


@lru_cache(maxsize=8192)
def _stems(code: str, word: str) -> _Stems:
    grammar = _GRAMMARS[code]
    word = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word)))
    own = [word.removesuffix(ending) for ending in grammar.endings if word.endswith(ending)]
    bare = [word.removeprefix(prefix) for prefix in grammar.prefixes if word.startswith(prefix)]
    # A prefix of one letter is there by chance too often to trust it before the shortest stems.
    within = [
        form[:cut]
        for form in (word, *bare)
        for cut in range(_SHORTEST + (len(word) - len(form) == 1), len(form) + 1)
        if grammar.tail.fullmatch(form, cut)
    ]
    return _Stems(
        *(tuple({grammar.respell(s) for s in stems if len(s) >= _SHORTEST}) for stems in (own, within))
    )
