"""The text before a sentence, and what it leaves understood: a model and an evaluation."""

from collections.abc import Callable
from dataclasses import replace

from extract.domain.basis import Basis
from extract.domain.names import is_coined, name_key
from extract.interpret.outline import unnumbered
from extract.interpret.prose.clauses import Parse
from extract.interpret.prose.evaluation_names import NamedEvaluation, Title, Titles, says_something
from extract.interpret.prose.sentences import Prose, Sentence
from extract.interpret.prose.topic import Topic
from extract.interpret.reading import Surroundings
from extract.interpret.scope import Scope

_REMEMBERED = 6  # sentences and starts of paragraphs
_LONGEST_RUN_IN, _EARLIER = 52, 1500  # characters
_LONGEST_LEAD, _LONGEST_NAME = 6, 12  # words


class EarlierText:
    """Follows a document's texts in order. A sentence without a result is parsed only when a later one needs it."""

    def __init__(self, scope: Scope, parse: Callable[[str], Parse]) -> None:
        self._scope, self._words, self._parse = scope, scope.vocabulary, parse
        self.topic = Topic(scope.subjects)
        self._around = Surroundings()
        self._section: tuple[str, ...] = ()
        self._unread: list[Parse | str | None] = []
        """Sentences that the topic has not followed yet; None starts a paragraph."""
        self._titles: list[Title] = []
        """Those of the last sentence of the paragraph that had any."""
        self._named_in_section: set[str] = set()
        self._run_in = ""
        """The last run-in heading of the section, which holds for the paragraphs after its own too."""
        self._text, self._in_cell = "", False

    def open(self, prose: Prose) -> None:
        """Start a paragraph, a caption or a cell."""
        headings = prose.around.headings
        if prose.cell or self._in_cell or self._section[:2] != headings[:2]:
            named = [name for heading in headings for name in self._scope.names.named_in(heading)]
            self.topic = Topic((prose.owner,) if prose.owner else self._scope.subjects, named=self.topic.named)
            self.topic.own = prose.owner or next(filter(self.topic.is_own, reversed(named)), None)
            self._unread = []
        opening = prose.text.string[prose.start :][:_LONGEST_RUN_IN].partition(". ")[0].rstrip(".")
        section = headings[:-1] if headings and opening.startswith(headings[-1]) else headings
        if self._section != section:
            self._named_in_section, self._run_in = set(), ""
        if (headings[-1:] == (opening,) or len(opening.split()) <= 2) and self._is_a_name(opening):
            self._run_in = opening
        self._section, self._text, self._in_cell = section, prose.text.string, prose.cell is not None
        self._unread += [None] if self._unread[-1:] != [None] else []
        lead = prose.text.string[prose.start : prose.start + _LONGEST_RUN_IN].partition(": ")
        if lead[1] and self._is_a_heading(lead[0]) and lead[0] not in headings:
            headings += (lead[0],)
        self._around = replace(prose.around, headings=headings)

    def _is_a_heading(self, lead: str) -> bool:
        """Whether the words before a colon at the start of a paragraph are a heading, whatever their type."""
        short = len(lead) > 2 and len(lead.split()) <= _LONGEST_LEAD and "." not in lead
        return short and lead[0].isupper() and not self._scope.names.mentions(lead)

    def follow(self, sentence: Parse | str) -> None:
        """Move past a sentence, which matters later only if it may name a model or an evaluation."""
        if isinstance(sentence, Parse) or self._scope.names.mentions(sentence) or is_coined(sentence):
            self._unread.append(sentence)

    def catch_up(self) -> None:
        """Bring the topic up to the sentence at hand."""
        if None in self._unread:
            self.topic.spoken_of, self._titles = None, []
        for each in self._unread[-_REMEMBERED:]:
            if each is None:
                self.topic.spoken_of, self._titles = None, []
            else:
                parse = self._parse(each) if isinstance(each, str) else each
                self.topic.follow(parse)
                titles = Titles(parse, self._words).all
                self._titles = titles or self._titles
                self._named_in_section.update(name_key(title.text) for title in titles if is_coined(title.text))
        self._unread = []

    def around(self, sentence: Sentence, span: tuple[int, int]) -> Surroundings:
        """The surroundings of that part of the sentence."""
        start = max(sentence.prose.start, sentence.start - _EARLIER)
        return replace(
            self._around, sentence=sentence.excerpt(span), earlier=self._text[start : sentence.start].strip()
        )

    def evaluation(self, named: NamedEvaluation | None) -> Basis:
        """What a number's evaluation is called: by its sentence, by an earlier one, or by the nearest heading."""
        heading = next(filter(self._is_a_name, map(unnumbered, reversed(self._around.headings))), "")
        if named:
            stated = named.stated and (named.title.plain or not is_coined(named.title.text))
            return (Basis.said if stated else Basis.inferred)(named.title.text, "sentence")
        if len(self._titles) == 1 and self._titles[0].plain and not is_coined(heading):
            return Basis.inferred(self._titles[0].text, "nearby")
        if is_coined(self._run_in) and not is_coined(heading):
            return Basis.inferred(self._run_in, "nearby")
        alone = all(name in name_key(heading) for name in self._named_in_section)
        return Basis.inferred(
            heading, "heading", "its section names no other evaluation" if alone and heading else None
        )

    def _is_a_name(self, heading: str) -> bool:
        short = len(heading.split()) <= _LONGEST_NAME
        return short and says_something(heading, self._words) and not self._scope.names.named_in(heading)
