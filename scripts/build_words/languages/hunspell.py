"""Lists the short words of a Hunspell dictionary. Hunspell itself only checks words. Compounds are left out."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class _Affix:
    is_prefix: bool
    combines: bool  # with an affix at the other end
    strip: str
    add: str
    condition: str
    flags: frozenset[str]

    @property
    def growth(self) -> int:
        return len(self.add) - len(self.strip)

    def apply(self, word: str) -> str | None:
        if self.is_prefix:
            if word.startswith(self.strip) and re.match(self.condition, word):
                return self.add + word.removeprefix(self.strip)
        elif word.endswith(self.strip) and re.search(f"{self.condition}$", word):
            return word.removesuffix(self.strip) + self.add
        return None


class Hunspell:
    """The lower-case `stems` of a dictionary and all their `forms`, up to `longest` letters."""

    def __init__(self, aff: str, dic: str, longest: int) -> None:
        self._longest = longest
        rows = [row for line in aff.splitlines() if len(row := line.split()) > 1]
        self._options = {row[0]: row[1] for row in rows}
        self._affixes = self._read_affixes(rows)
        self.stems: set[str] = set()
        self.forms: set[str] = set()
        self._read_words(dic)

    def _read_affixes(self, rows: list[list[str]]) -> dict[str, list[_Affix]]:
        combines: dict[tuple[str, str], bool] = {}
        affixes = defaultdict(list)
        for kind, flag, *rule in rows:
            if kind not in ("PFX", "SFX"):
                continue
            if (kind, flag) not in combines:  # the first row of a flag is its heading
                combines[kind, flag] = rule[0] == "Y"
                continue
            add, _, flags = rule[1].partition("/")
            strip, add = ("" if text == "0" else text for text in (rule[0], add))
            condition = rule[2].replace("-", r"\-") if len(rule) > 2 else "."
            affixes[flag].append(_Affix(kind == "PFX", combines[kind, flag], strip, add, condition, self._flags(flags)))
        return {flag: sorted(rules, key=lambda affix: affix.growth) for flag, rules in affixes.items()}

    def _read_words(self, dic: str) -> None:
        not_alone = {self._options.get(name) for name in ("NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX")}
        # KEEPCASE marks units and abbreviations.
        not_words = {self._options.get(name) for name in ("ONLYINCOMPOUND", "KEEPCASE")}
        forbidden = set()
        for line in dic.splitlines()[1:]:
            stem, _, text = line.partition("\t")[0].strip().partition("/")
            flags = self._flags(text.partition(" ")[0])
            if not stem.islower() or flags & not_words:
                continue
            forms = {form for form, own_flags in self._inflect(stem, flags) if not own_flags & not_alone}
            if self._options.get("FORBIDDENWORD") in flags:
                forbidden |= forms
            else:
                self.forms |= forms
                self.stems |= forms & {stem}
        self.forms -= forbidden - self.stems

    def _flags(self, text: str) -> frozenset[str]:
        pattern = {"long": "..", "num": r"\d+"}.get(self._options.get("FLAG", ""), ".")
        return frozenset(re.findall(pattern, text))

    def _inflect(self, stem: str, flags: frozenset[str]) -> Iterator[tuple[str, frozenset[str]]]:
        """The stem and its affixed forms, each with the flags of its last part."""
        if len(stem) <= self._longest:
            yield stem, flags
        for word, first in self._affixed(stem, flags):
            yield word, first.flags
            for form, second in self._affixed(word, first.flags):
                yield form, second.flags
            if first.combines and not first.is_prefix:
                for form, second in self._affixed(word, flags):
                    if second.combines and second.is_prefix:
                        yield form, second.flags

    def _affixed(self, word: str, flags: frozenset[str]) -> Iterator[tuple[str, _Affix]]:
        for flag in flags:
            for affix in self._affixes.get(flag, ()):
                if len(word) + affix.growth > self._longest:
                    break
                if form := affix.apply(word):
                    yield form, affix
