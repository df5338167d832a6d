"""What the text so far was about, for the sentences that name no model."""

from dataclasses import dataclass, field

from extract.domain.names import name_key, tokens
from extract.interpret.prose.clauses import ClauseRole, Parse
from extract.interpret.prose.possible_owners import Sort


@dataclass
class Topic:
    subjects: tuple[str, ...]
    """The models that the document is about."""
    own: str | None = None
    """The one of them that the section last spoke of."""
    spoken_of: str | None = None
    """The last model that was the subject of a sentence of this paragraph."""
    standard: str | None = None
    """What that model was last compared with."""
    pair: list[str] = field(default_factory=list)
    """The last two models named: "the former" and "the latter"."""
    named: dict[str, None] = field(default_factory=dict)
    """Every model that the document has named, in order."""

    @property
    def own_model(self) -> str | None:
        return self.own or next(iter(self.subjects), None)

    @property
    def model(self) -> str | None:
        return self.spoken_of or self.own_model

    def is_own(self, model: str) -> bool:
        """Whether the name is a subject's, a short form of it, or that of one of its variants."""
        key = f" {name_key(model)} "
        return any(f" {name_key(each)} " in key or f" {name_key(each)} ".endswith(key) for each in self.subjects)

    def subject_for(self, model: str) -> str | None:
        """The subject that the model is, or has its family, version and line in common with."""
        same = (each for each in self.subjects if Topic((each,)).is_own(model))
        kin = (each for each in self.subjects if tokens(each)[:3] == tokens(model)[:3])
        return next(same, next(kin, None))

    def predecessor(self, model: str | None) -> str | None:
        """The model named so far that has the same words as this one and the next lower version."""
        words, version = _words_and_version(model or "")
        kin = ((*_words_and_version(name), name) for name in self.named)
        earlier = [
            (its, name) for own, its, name in kin if own and (own <= words or words <= own) and () < its < version
        ]
        return max(earlier)[1] if earlier else None

    def note(self, models: list[str]) -> None:
        """Remember the models that a sentence names."""
        self.named.update(dict.fromkeys(models))
        self.pair = list(dict.fromkeys(models))[-2:] if len(set(models)) > 1 else self.pair

    def follow(self, parse: Parse) -> None:
        """Move on to the subject of the sentence, and to what it is compared with."""
        models = [(parse.roles[term], term.model) for term in parse.sorts if term.model and parse.is_a_model(term)]
        subject = next((model for role, model in models if role is ClauseRole.SUBJECT), None)
        if Sort.AUTHORS in parse.sorts.values():  # "We also ran Lumen 1."
            subject = subject or next((model for role, model in models if role is ClauseRole.OBJECT), None)
        standard = next((model for role, model in models if role is ClauseRole.STANDARD), None)
        own = next((model for role, model in models if role is not ClauseRole.STANDARD and self.is_own(model)), None)
        if subject and self.standard and same_model(subject, self.standard):
            self.standard = None
        self.spoken_of, self.own = subject or own or self.spoken_of, own or self.own
        self.standard = standard or self.standard


def same_model(one: str, other: str) -> bool:
    """Whether the names are the same but for a brand before one of them: "Opus 4" and "Claude Opus 4"."""
    short, long = sorted((tokens(one), tokens(other)), key=len)
    return short == long or (short == long[1:] and max(one, other, key=len)[0].isupper())


def _words_and_version(model: str) -> tuple[set[str], tuple[int, ...]]:
    version = next((token for token in tokens(model) if token[0].isdigit()), "")
    return {token for token in tokens(model) if token.isalpha()}, tuple(int(n[:9]) for n in version.split(".") if n)
