"""Every weight by which one reading of a table or sentence is preferred to another."""


class ModelLineWeight:
    """For the hypothesis that one line of a table's headers names the models. Shares are of the line's headers."""

    ANY_NAMED = 0.4
    SHARE_NAMED = 0.6
    SHARE_SHAPED = 0.4
    """Unknown names with a version or a size, in a line of columns."""
    SHARE_SIZES = 0.5
    SHARE_SAFEGUARDS = 0.4
    TITLED = 0.5
    TITLED_AS_ASSISTING = -1.0
    TITLED_OTHERWISE = -0.4
    NO_LINE = 0.2
    """The rival hypothesis: the whole table is of one model, which is named outside it."""
    MARGIN = 0.22


class EvaluationLineWeight:
    """For the hypothesis that one line of a table's headers names evaluations, and no categories of one."""

    ANY_KNOWN = 0.7
    SHARE_KNOWN = 0.6
    ANY_OWN = 0.9
    SHARE_PLAIN = 0.22
    ANY_COINED = 0.1
    SHARE_COINED = 0.8
    SHARE_DESCRIPTIVE = -0.6
    """Metrics, conditions and subsets."""
    TITLED = 0.6
    TITLED_OTHERWISE = -0.45
    CAPTION_SAYS_SEVERAL = 0.3
    GROUPED = 0.3
    """An outer line sorts its headers into groups, as is done with evaluations."""
    REPEATS = -0.45
    """The same headers stand under each header of an outer line, as metrics do."""
    NO_LINE = 0.3
    """The rival hypothesis: the whole table is of one evaluation, which is named outside it."""
    NO_LINE_IF_CAPTIONED = 0.1
    NO_LINE_IF_ONE = 0.25
    NO_LINE_IF_KNOWN = 0.45
    NO_LINE_IF_KNOWN_BY_CAPTION = 0.65
    MARGIN = 0.12


class ClueWeight:
    """For a name of the catalogue, by where it stands. Out of 100: the nearer to the number, the more it counts."""

    CLAUSE_AFTER = 96
    WHOLE_HEADER = 92
    CLAUSE_BEFORE = 91
    SENTENCE = 84
    CAPTION_NAME = 80
    HEADING = 78
    PART_OF_HEADER = 76
    CAPTION = 66
    PARAGRAPH_BEFORE_SENTENCE = 64
    MATCH = 62
    """From here a suggestion is taken as the match."""
    PARAGRAPH_NEAR_TABLE = 56
    GROUP = 55
    """A header that stands over the names of several evaluations."""
    FAINT = 54
    """A clue that scores no more backs up no other."""
    IN_PASSING = 45
    FAR = 36
    HEADING_STEP = 12
    PARAGRAPH_STEP = 6
    PLACE_AGREES = 5
    PARAGRAPH_AGREES = 2
    MARGIN = 4


class TieWeight:
    """For a construction that ties a number of a sentence to a party."""

    RESPECTIVELY = 16
    PARALLEL = 14
    """As in "A and B score 94% and 93%"."""
    TAG = 12
    """As in "85% for A", "A (85%)", "A: 85%", "A's 85%"."""
    APPOSITION = 10
    """As in "A, at 85%", "the baseline of 42%"."""
    SUBJECT = 9
    """Of the first number of its clause."""
    LOOSE_TAG = 8
    """As in "5% of the replies from A", "A (on hard tasks 85%)"."""
    STANDARD = 7
    """Of a number that is set against another, to what the sentence compares its subject with."""
    OBJECT = 6
    """As in "For A, the rate is 5%"."""
    GAPPED_SUBJECT = 5
    """Of the later numbers of its clause."""
    SHARED_TAG = 5
    """Of the first number in "54% and 83% for A"."""
    REFERENCE = 4
    """To a subject that is a pronoun, stands in another clause, or comes after the number."""
    EARLIER_STANDARD = 3
    TOPIC = 1

    ECHO = 8
    """For a number in another's bracket to have the same owner: "16/45 (36%)"."""
    RUN = 2
    """For a number to have the same owner as the one before."""
    CONTRAST = -3
    """For two numbers that are set against each other to have the same owner."""
    MARGIN = 4
    """By which the best assignment must lead every one that gives the number to another."""


class SignWeight:
    """For a sign that a number of a sentence is a result, and the sums from which it is raised as one."""

    STRONG = 2
    WEAK = 1
    AGAINST = -2
    FOR_A_SHARE = 2
    FOR_A_DECIMAL = 4
