# What each field of `Row` means, for the data package. Names and types come from the record itself.
id: The candidate's id, from its edition and its place there. Cite public_id instead.
kind: Always "result" in the dataset.
origin: Where in the document it stands; "image" was read by OCR, and "reviewer" was added by one.
sha256: The edition, as the hash of its bytes.
page: The PDF page, from 1. Empty for HTML and Markdown.
page_label: The page number as printed.
bbox: Its box as [x0, y0, x1, y1], in points from the top left of the page.
section: The headings above it, outermost first.
context: Its caption or sentence.
table: The id of its table.
row: Its row in that table, from 0.
column: Its column in that table, from 0.
printed: The value as printed.
value: The exact decimal, with its printed digits. Empty for a result in words.
unit: Its unit, never converted. A rate runs from 0 to 1.
bound: The sign before it, as in "<1%".
range_end: The upper end of a range whose lower end is the value.
interval: Its uncertainty as printed.
denominator: The 10 of "7/10".
relative: Whether it is a relative change, as opposed to a level or a difference in points.
footnote: The text of its footnote.
remark: Whatever else its cell says.
given: How the document gives it.
secondary: Whether it comes from a secondary write-up.
model: The model as printed.
model_id: The model's permanent id.
model_developer: Who made the model.
other_models: Whose value the machine thought it might be instead.
baseline: The model against which it is a change.
restated: False for a model that the document is about, true for the developer's earlier model, empty for another developer's.
evaluation: The evaluation's permanent id, which starts with who ran it.
evaluation_label: The evaluation in the document's words.
benchmark: The public benchmark of which the evaluation is a run.
family: The family of evaluations.
labels: Its row and column headers as printed.
metric: What is measured.
category: The part of the test that it covers.
conditions: Such as effort, safeguards or number of attempts.
series: Equal for values of one evaluation, metric, category, conditions, unit and baseline, in whichever document.
direction: Whether higher or lower is better.
setup: What the document says of version, judge, attempts and sample size. Null where nothing is recorded; "not disclosed" where a reviewer found that it does not say.
suggestions: The evaluations that the machine proposed, with scores and evidence.
basis: The words on which the machine based the model, evaluation, labels and unit, and the checks that its reading failed.
new_names: Which of its names the catalogue lacked.
repeats: Empty in the dataset, which leaves out sentences that repeat a table.
flags: The machine's doubts, which the reviewer saw.
document: The document's permanent id.
title: The document's title.
developer: Who published the document.
published: The edition's date, as far as it is stated.
superseded: Whether a later edition has replaced its own.
change: How it differs from the edition before.
removed: Whether the next edition has no counterpart of it.
carried_from: The id of the same value in an earlier edition, where the decision was made on that.
status: Where review has left it.
public_id: The id to cite. It outlives corrections and editions. Empty if it was never verified.
read_as: What the machine read, where a reviewer changed it.
dispute: Reason, evidence and who raised it, while it is disputed.
corrected_by: Whether a reviewer or the developer corrected it.
replaces: The id of the same value in an earlier edition.
first_reviewer: Who approved it first, where two must.
added_by: Who added it, where the machine had missed it.
put_off: Whether its review was put off.
decision: The hash of the last decision on it.
reviewer: Who made that decision.
decided_at: When, in UTC.
reason: The reason given.
imported: The rows of imported datasets that were about it, each with its own id, its number and what the import found.
