"""Word lists, and reading a word as people type it."""

import re
import unicodedata
from collections import ChainMap, Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Self

from wordle import _shipped, errors
from wordle._user_text import LONGEST_MEANING, shown
from wordle.language import LANGUAGES, Language, language_for
from wordle.language_check import looks_like

LENGTHS = tuple(range(3, 13))  # that can be played. Each language ships words of only some

_USUAL_LENGTH = 5
_LONGEST_TYPED = 200
_PADDING = re.compile(r"^(.)\1+|(.)\2+$")
_STRETCHED = re.compile(r"(.)\1{2,}")
_ENGLISH = LANGUAGES["en"]
_APOSTROPHE_OR_HYPHEN = re.compile("['‘’`‐–-]")
_LETTER_APOSTROPHE = "\u02bc"  # usual in Ukrainian. Unicode counts it as a letter


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """The words of one length, folded as their language plays them. Make one with `load`."""

    length: int
    answers: tuple[str, ...]  # in alphabetical order
    guesses: frozenset[str]  # every listed word, the answers among them
    barred: frozenset[str] = frozenset()  # accepted, but never an answer or a suggestion
    meanings: Mapping[str, str] = field(default_factory=dict)
    language: Language = _ENGLISH
    any_letters: bool = False  # there is no dictionary, so a guess need not be listed
    _loaded_answers: tuple[str, ...] = ()  # as they were before any widening
    _spellings: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def load(
        cls,
        length: int = 5,
        answers: Iterable[str] | None = None,
        guesses: Iterable[str] | None = None,
        language: str = "en",
        meanings: Mapping[str, str] | None = None,
    ) -> Self:
        """A language's shipped lists, or your own words in place of either. Other lengths are left out.

        Your own `meanings`, if there are any, take the place of all the shipped ones.
        """
        lang = language_for(language)
        if length not in LENGTHS:
            raise errors.NoSuchVariant("length", LENGTHS)
        if answers is None and length not in lang.lengths:
            raise errors.LanguageLacksLength(language, length, lang.lengths)
        own_answers, own_guesses = _by_folded(answers or (), lang), _by_folded(guesses or (), lang)
        secret = _shipped.answers(lang, length) if answers is None else _of_length(length, own_answers)
        if not secret:
            raise errors.TooFewAnswers(length, 1)
        if guesses is None:
            guess_list, barred = _shipped.guesses(lang, length), _shipped.barred(lang, length) - secret
        else:  # a list that someone supplies is taken as it is
            guess_list, barred = _of_length(length, own_guesses), frozenset()
        if meanings:
            meanings = _own_meanings(meanings, length, lang)
        # A list's language may be only a default, and CHAIR is a seat in English but flesh in French.
        elif answers is None or looks_like(own_answers | own_guesses, lang):
            meanings = _shipped.meanings(lang, length)
        shipped_spellings = _shipped.spellings(lang, length)
        own_spellings = {
            word: spelt
            for word, spelt in (own_guesses | own_answers).items()
            if len(word) == length and spelt != shipped_spellings.get(word, word)
        }
        in_order = tuple(lang.sorted(secret))
        return cls(
            length,
            in_order,
            _with(guess_list, secret),
            barred,
            meanings=meanings or {},
            language=lang,
            any_letters=guesses is None and length not in lang.lengths,
            _loaded_answers=in_order,
            _spellings=ChainMap(own_spellings, shipped_spellings),
        )

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self.answers)} answers and {len(self.guesses)} guesses of {self.length} letters>"

    @cached_property
    def alphabet(self) -> str:
        """The letters that guesses can use, in alphabetical order."""
        letters = set(self._text) - {"\n"}
        if self.any_letters and not letters.isdisjoint(self.language.letters):
            letters.update(self.language.letters)
        return "".join(self.language.sorted(letters))

    @cached_property
    def everyday(self) -> tuple[str, ...]:
        """The words that most people know, commonest first. Every answer that was loaded counts as one."""
        return self._usable((*_shipped.everyday(self.language, self.length), *(self._loaded_answers or self.answers)))

    @cached_property
    def likely(self) -> Self:
        """The same lists, where the answer may be any word that another Wordle is likely to choose."""
        words = self._usable((*_shipped.likely(self.language, self.length), *(self._loaded_answers or self.answers)))
        return replace(self, answers=tuple(self.language.sorted(words)))

    @cached_property
    def widened(self) -> Self:
        """The same lists, where any word that is not barred may be the answer."""
        return replace(self, answers=tuple(self.language.sorted(self.guesses - self.barred)))

    def without(self, words: Collection[str]) -> Self:
        """The same lists, with these words barred."""
        accepted = self.guesses.intersection(map(self.language.fold, words))
        if not accepted:
            return self
        barred = self.barred | accepted
        return replace(self, answers=tuple(word for word in self.answers if word not in barred), barred=barred)

    def including(self, secrets: Collection[str]) -> Self:
        """The same lists, with these among the answers. The lists may have dropped or barred a game's secret."""
        if all(secret in self.answers for secret in secrets):
            return self
        return replace(
            self,
            answers=tuple(self.language.sorted({*self.answers, *secrets})),
            barred=self.barred.difference(secrets),
            guesses=_with(self.guesses, secrets),
        )

    def commonest_first(self, words: Iterable[str]) -> list[str]:
        """Everyday words by how common they are, then likely answers, then the rest in alphabetical order."""
        wanted = set(words)
        known = (word for word in (*self.everyday, *_shipped.likely(self.language, self.length)) if word in wanted)
        return list(dict.fromkeys((*known, *self.language.sorted(wanted))))

    def spelling(self, word: str) -> str:
        """A folded word as it is written, such as razón for razon."""
        return self._spellings.get(word, word)

    def accepts(self, word: str) -> bool:
        """Whether a folded word of the right length and alphabet is a guess."""
        return self.any_letters or word in self.guesses

    def read(self, typed: str, *, also: Collection[str] = ()) -> str:
        """The accepted word that someone meant, or an `IllegalGuess` that names what is wrong."""
        if typed in self.guesses:
            return typed
        letters = self.alphabet + "".join(also)
        word = letters_of(typed, letters, self.language.code)
        # A game's secret may come from a list of no stated language, which keeps its accents.
        if (unfolded := _ENGLISH.fold(typed.strip())) in also:
            return unfolded
        if _LETTER_APOSTROPHE in word and _LETTER_APOSTROPHE not in letters:
            raise errors.ApostropheOrHyphen
        if (foreign := set(word).difference(letters)) and self._is_another_alphabet(foreign, letters):
            raise errors.WrongAlphabet(word, "".join(self.language.sorted(self.alphabet)[:3]))
        if len(word) != self.length:
            raise errors.WrongLength(len(word), self.length)
        if word in self.guesses or word in also:
            return word
        try:
            return self._with_accents(word, also)
        except errors.UnknownWord:
            if self.any_letters:
                return word
            raise

    def _is_another_alphabet(self, foreign: set[str], letters: str) -> bool:
        """A list in a script of its own, such as Greek, may lack some letters of its alphabet."""
        knows_every_letter = self.any_letters and self.language.letters[0] in letters
        return knows_every_letter or not _scripts(foreign) <= _scripts(letters)

    def _with_accents(self, word: str, also: Collection[str]) -> str:
        """The one word that differs only by accents that were left off, since many keyboards lack them."""
        plain, letters = _ENGLISH.unaccented, self.alphabet + "".join(also)
        if self.language.folds_accents:  # the accents that remain make letters of their own, so it can only be offered
            near = set(_pattern(word, letters, lambda char, other: plain(char) == plain(other)).findall(self._text))
            near -= self.barred
            if len(near) > 1:
                raise errors.AmbiguousWord(word, tuple(self.language.sorted(near)))
            raise errors.NearlyAWord(word, near.pop()) if near else errors.UnknownWord(word)
        pattern = _pattern(word, letters, lambda char, other: char == plain(other))
        # The choices must not give away a secret that the lists have dropped.
        meant = sorted(pattern.findall(self._text)) or sorted(filter(pattern.fullmatch, also))[:1]
        if len(meant) > 1:
            raise errors.AmbiguousWord(word, tuple(meant))
        if not meant:
            raise errors.UnknownWord(word)
        return meant[0]

    @cached_property
    def _text(self) -> str:
        """Every accepted word on a line of its own, which is quick to make and to search."""
        return "\n".join(self.guesses)

    def _usable(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in dict.fromkeys(words) if word in self.guesses and word not in self.barred)


def default_length(answers: Iterable[str] | None) -> int:
    """What a game gets unless it asks: five letters, or the commonest length of a list that has no such word."""
    counts = Counter(len(word) for word in answers or () if len(word) in LENGTHS)
    return _USUAL_LENGTH if _USUAL_LENGTH in counts or not counts else max(LENGTHS, key=counts.__getitem__)


def shipped_answers(language: str) -> dict[str, str]:
    """A language's own answers of every length, each with its spelling. It loads none of the larger lists."""
    lang = language_for(language)
    return {
        word: _shipped.spellings(lang, length).get(word, word)
        for length in lang.lengths
        for word in _shipped.answers(lang, length)
    }


def is_offensive(word: str, language: str) -> bool:
    """Whether the language's own labels call this folded word an obscenity or a slur.

    At a length that has no labels, it looks for a labelled word's singular or plural, or one padded or stretched.
    """
    lang, forms = language_for(language), {word}
    if len(word) not in lang.lengths:
        forms |= {f"{word}s", word.removesuffix("s"), _PADDING.sub("", word)}
        forms |= {_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)}
    return any(form in _shipped.offensive(lang, len(form)) for form in forms)


def letters_of(typed: str, keep: str = "", language: str = "en") -> str:
    """Folded letters, without the spaces, quotes or markdown around them. Foreign accents stay only on `keep`."""
    if len(typed) > _LONGEST_TYPED:
        raise errors.NotLetters
    lang = language_for(language)
    text = "".join(char for char in lang.fold(typed) if not char.isspace() and unicodedata.category(char) != "Cf")
    core = text.strip("".join(char for char in text if _is_wrapping(char)))
    word = "".join(char if char in keep else lang.unaccented(char) for char in core)
    if not word.isalpha():
        raise errors.ApostropheOrHyphen if _APOSTROPHE_OR_HYPHEN.sub("", word).isalpha() else errors.NotLetters
    return word


def _scripts(letters: Iterable[str]) -> set[str]:
    """Such as LATIN and CYRILLIC, with which Unicode begins a letter's name."""
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in letters}


def _is_wrapping(char: str) -> bool:
    return char in "`|~" or (unicodedata.category(char).startswith("P") and char != "@")


def _by_folded(words: Iterable[str], language: Language) -> dict[str, str]:
    """Each folded word with its spelling. Of several that fold alike, the first is kept."""
    text = "\n".join(words)  # folding it whole is several times as quick as word by word
    pairs = zip(language.fold(text).split("\n"), language.lower(text).split("\n"), strict=True)
    return dict(reversed(list(pairs))) if text else {}


def _own_meanings(meanings: Mapping[str, str], length: int, language: Language) -> dict[str, str]:
    """By folded word. Of several words that fold alike, the first is kept."""
    folded = ((language.fold(word), meaning) for word, meaning in reversed(list(meanings.items())))
    return {word: line for word, meaning in folded if len(word) == length and (line := shown(meaning, LONGEST_MEANING))}


def _of_length(length: int, words: Iterable[str]) -> frozenset[str]:
    return frozenset(word for word in words if len(word) == length)


def _with(guesses: frozenset[str], words: Collection[str]) -> frozenset[str]:
    """The very same set if it has them all, so that the lists of a language can share one."""
    return guesses if guesses.issuperset(words) else guesses.union(words)


def _pattern(word: str, letters: str, may_mean: Callable[[str, str], bool]) -> re.Pattern[str]:
    """Matches the word with each of its letters as typed, or as any of `letters` that it may mean."""
    return re.compile("".join(f"[{char}{''.join(filter(partial(may_mean, char), letters))}]" for char in word))
