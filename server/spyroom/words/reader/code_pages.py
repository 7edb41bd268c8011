"""Guesses the code page of a list that is not in Unicode.

General detectors expect prose, and often fail on a few dozen words or on capitals. So each page is first
tried against the alphabets written in it, and only what fits none (Chinese, Japanese, Korean) is left to one.
"""

import re
from collections import Counter
from itertools import islice
from math import log

# Each language's letters beyond ASCII, the most frequent first. On a tie the earlier page wins.
_ALPHABETS = {
    "windows-1252": (
        "éèêâçîôàûïëùœü äüößé óíáñéúü¿¡ ãçáéíóêâõúôà àòèéìù óàíèéòçúïü· äåöé øæåé ëéïèö áðíóæöúþéý äõüö"
    ),
    "windows-1250": "łóążęśńćź íáéěřýčžšůúňťďó áíčýžšéúľťôňóďäĺŕ áéóöőíüúű čšžćđ ăţşâî",
    "windows-1254": "ıİüşçğöâî",
    "windows-1257": "ėšąįžųūčę āēīšūņļžķčģ äõüöšž",
    "windows-1251": (
        "оаеирнтклспвмудбьгзячшыйжцхфюёщэъ аоиірнкевтлспудмяьбзгчцйшхжюфїєщґ аеоинртксвлпдмзъбугячцжшхфщйюь "
        "аоиернктсвулпдмјбгзцчшњћжљхфђџ"
    ),
    "windows-1253": "αοιρετνκςλμπσηάίυόγέδφχήύβθώωζξψϊ",
    "windows-1255": "יוהרלמתאבנקשפדחסכגעטםןצזףךץ",
    "windows-1256": "اليرمونةبتسدكعفقحجهطشصزخأغضثإىذءئظآؤ اریندمهوتبسلکشزفگخقعپجحآچطصغژضظثذي",
}
# Windows' Korean page accepts nearly any bytes, so its strict core goes first.
_OTHER_PAGES = (["gb18030", "cp950", "cp932", "euc_kr"], ["cp949", "cp874", *_ALPHABETS])
_PUNCTUATION = "\xa0’‘“”„«»–—…•°€£®™،؛"
_FOREIGN = 7.0
_BORROWED = 5.0
_SAMPLE_WORDS = 2000
_SAMPLE_BYTES = 20_000
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f]+")
# What no alphabet does: Latin next to another script, four accented letters running, a final form too early.
_ODD = re.compile("[A-Za-z][Ͱ-ۿ]|[Ͱ-ۿ][A-Za-z]|[À-ɏ]{4}|[ςםןףךץة][ά-ۿ]")


def guess_code_page(data: bytes) -> str | None:
    sample = b"\n".join(islice((word for word in data.split() if not word.isascii()), _SAMPLE_WORDS))
    fits = [
        (cost, page)
        for page, alphabets in _ALPHABETS.items()
        if (cost := _cost(sample[:_SAMPLE_BYTES].decode(page, "replace"), alphabets.split())) is not None
    ]
    if fits:
        return min(fits, key=lambda fit: fit[0])[1]

    from charset_normalizer import from_bytes

    for pages in _OTHER_PAGES:
        if match := from_bytes(sample, cp_isolation=pages, preemptive_behaviour=False).best():
            return match.encoding
    return None


def _cost(text: str, alphabets: list[str]) -> float | None:
    """How surprising the text is in the language that suits it best, or None if it suits none."""
    counts = Counter(letter if letter == "İ" else letter.lower() for letter in text if not letter.isascii())
    odd = sum(map(_is_odd, _WORD.findall(text)))
    known = "".join(alphabets) + _PUNCTUATION
    foreign = sum(count for letter, count in counts.items() if letter not in known)
    if (foreign + 2 * odd) * 6 > counts.total():
        return None
    return odd * _FOREIGN + min(
        sum(count * _surprise(letter, alphabet, known) for letter, count in counts.items())
        for alphabet in alphabets
    )


def _surprise(letter: str, alphabet: str, known: str) -> float:
    if letter in alphabet:
        return log(alphabet.index(letter) + 3)
    return 2 if letter in _PUNCTUATION else _BORROWED if letter in known else _FOREIGN


def _is_odd(word: str) -> bool:
    plain = word.replace("ß", "")
    mixed_case = word.isalpha() and plain[1:] != plain[1:].lower() and plain != plain.upper()
    return mixed_case or bool(_ODD.search(word))
