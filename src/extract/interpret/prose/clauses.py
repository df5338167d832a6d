"""The grammar of a sentence: its clauses and their subjects, its lists, and what it sets against what."""

from dataclasses import dataclass, field
from enum import Enum, auto

from extract.domain.vocabulary import Vocabulary
from extract.interpret.prose.possible_owners import Sort, with_shared_heads
from extract.interpret.prose.terms import EDGE, JOINTS, NOMINAL, PREPOSITIONAL, Part, Term, linked

_REACH = 8  # terms between a comparison and what it governs
_OPENS_CLAUSE = (Part.EDGE, Part.COMMA, Part.COLON, Part.TURN, Part.AND, Part.RELATIVE)


class ClauseRole(Enum):
    SUBJECT = auto()
    STANDARD = auto()
    """What something is compared with: "than Lumen 1"."""
    OBJECT = auto()


@dataclass(eq=False)
class Clause:
    subject: Term | None = None
    outer: "Clause | None" = None
    """The clause that this one interrupts: ", which scored 9%,"."""
    terms: list[Term] = field(default_factory=list)


class Parse:
    """One sentence, analysed in a single pass."""

    def __init__(self, sentence: str, terms: list[Term], sorts: dict[Term, Sort], words: Vocabulary) -> None:
        self.sentence, self._words = sentence, words
        self.terms = linked(terms)
        self.sorts = with_shared_heads(sorts)
        self.roles: dict[Term, ClauseRole] = {}
        self.clauses: dict[Term, Clause] = {}
        self.lists: dict[Term, list[Term]] = {}
        """For each number, party and name, those of its kind that only commas and "and" join it to, itself too."""
        self.opposed: set[Term] = set()
        """The numbers that are set against another: "compared with 85%", "from 85%"."""
        for term in self.terms:
            self._place(term)
        self.name_lists = [items for term, items in self.lists.items() if term.part is Part.NAME and items[-1] is term]

    def _place(self, term: Term) -> None:
        earlier = self._listed_after(term)
        if term.part in (Part.NUMBER, Part.PARTY, Part.NAME):
            self.lists[term] = self.lists[earlier] if earlier else []
            self.lists[term].append(term)
        clause = self._clause_of(term)
        if term.part is Part.PARTY:
            self.roles[term] = self.roles[earlier] if earlier else self._role(term, clause)
            if self.roles[term] is ClauseRole.SUBJECT and not earlier:
                if clause.subject or term.host:
                    clause = Clause(outer=clause.outer)
                clause.subject = term
        elif term.part is Part.NUMBER and (earlier in self.opposed if earlier else self._is_opposed(term)):
            self.opposed.add(term)
        self.clauses[term] = clause
        clause.terms.append(term)

    def _clause_of(self, term: Term) -> Clause:
        """The clause that the term goes on, or a new one that it opens."""
        last = term.host if term.before is EDGE else term.before
        clause = self.clauses[last] if last else Clause()
        if term.part is Part.TURN:
            return Clause()
        if term.part is Part.RELATIVE and term.word != "that":
            antecedent = last.before if last and last.part is Part.COMMA else last
            named = antecedent in self.sorts and term.word != "where"
            return Clause(antecedent if named else None, outer=clause.outer or clause)
        fronted = clause.terms[:1] == self.terms[:1] and self.terms[0].part is Part.TURN
        if fronted and term.part is Part.COMMA and not term.host and term.after.part is Part.ARTICLE:
            return Clause()  # "Whereas A fails, the rate for B"
        if clause.outer and term.part is Part.COMMA and (term.after.part in (Part.AND, Part.VERB)):
            return clause.outer
        return clause

    def _listed_after(self, term: Term) -> Term | None:
        """The item before this one in a list. In "Unlike A, B scores" and "5% for A, and B scores" B starts none."""
        between = term.back((*JOINTS, Part.ARTICLE), 3)
        earlier = between[-1].before if between else EDGE
        joints = {each.part for each in between} & JOINTS
        if not joints or earlier.part is not term.part or earlier not in self.lists:
            return None
        if term.part is Part.PARTY:
            following = term.after
            acts = following.part in (Part.VERB, Part.COMPARISON) or (
                Part.COMMA in joints and following.part in (Part.WORD, Part.POSSESSIVE)
            )
            acts = acts and not self._words.respectively.make_up(following.text)
            closes_subject = Part.AND in joints and self.roles[earlier] is not ClauseRole.STANDARD
            fronted = self.clauses[earlier].subject is None and len(joints) == 1
            if acts and not (closes_subject and (self.roles[earlier] is ClauseRole.SUBJECT or fronted)):
                return None
        return earlier

    def _role(self, party: Term, clause: Clause) -> ClauseRole:
        lead = party.back((*PREPOSITIONAL, Part.RELATIVE), _REACH)
        governor = [party, *lead][-1].before
        acts = party.after.part is Part.VERB and any(term.part is Part.RELATIVE for term in lead[:2])
        if governor.part is Part.COMPARISON and not acts:
            return ClauseRole.STANDARD
        nearest = party.behind(NOMINAL, _REACH)
        changes = party.after.word == "to" or self._words.change_verbs.search(f"{nearest.before.text} {governor.text}")
        if nearest.word == "from" and changes:
            return ClauseRole.STANDARD
        opens = party.behind((Part.ARTICLE,), 2).part in _OPENS_CLAUSE
        if nearest is EDGE and party.host:  # "(Lumen 1: 71%)" has a subject, and "(Lumen 1)" has none
            return ClauseRole.SUBJECT if party.after is not EDGE else ClauseRole.OBJECT
        spoken_for = clause.subject is not None and not self._words.reporting_verbs.make_up(party.before.text)
        if opens or (
            not spoken_for and (nearest.part not in (Part.PREPOSITION, Part.NUMBER) or self._ends_an_adjunct(party))
        ):
            return ClauseRole.SUBJECT
        return ClauseRole.OBJECT

    @staticmethod
    def _ends_an_adjunct(party: Term) -> bool:
        """Whether it follows a phrase that lacks its comma: "On MMLU Lumen 2 scores"."""
        return party.before.part in (Part.WORD, Part.NAME) and party.after.part is Part.VERB

    def _is_opposed(self, number: Term) -> bool:
        lead = number.back(PREPOSITIONAL, _REACH)
        if starts_a_change(number):
            return True
        if self.sorts.get(number.beyond((Part.PREPOSITION,), 1)) is Sort.PEOPLE and number.after.word != "for":
            return False  # "better than 96% of participants"
        governor = [number, *lead][-1].before
        return governor.part is Part.COMPARISON and not any(term.word in ("with", "by") for term in lead)

    def subject_of(self, term: Term) -> Term | None:
        """The subject of the term's clause, if it stands before the term."""
        subject = self.clauses[term].subject
        return subject if subject and subject.start < term.start else None

    def is_a_model(self, term: Term) -> bool:
        return self.sorts.get(term) in (Sort.MODEL, Sort.STRANGER)

    def is_an_instrument(self, term: Term | None) -> bool:
        return self.sorts.get(term or EDGE) is Sort.INSTRUMENT

    def echoed(self, number: Term) -> Term | None:
        """The number that this one restates or breaks down in a bracket: "16/45 problems (36%)"."""
        if not number.host or (self.subject_of(number) or EDGE).host is number.host:
            return None
        return next((term for term in (number.host, number.host.behind(PREPOSITIONAL, 3)) if term.quantity), None)

    def between(self, first: Term, last: Term) -> str:
        """The sentence from one term to another, both included."""
        return self.sentence[first.start : last.end]


def starts_a_change(number: Term) -> bool:
    """Whether it is the earlier of two results: "from 5% to 9%", "(5% → 9%)"."""
    paired = number.after.word == "to" and number.after.after.quantity is not None
    after_a_model = number.before is EDGE and number.host is not None and number.host.part is Part.PARTY
    return number.behind((Part.ARTICLE, Part.WORD), 2).word == "from" or (
        paired and (after_a_model or number.after.text == "→")
    )
