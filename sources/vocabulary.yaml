# The words by which documents are understood. Case, hyphens, spacing and a plural's s do not count,
# and "#" stands for any number. Where two phrases overlap, the longer wins.

# Taken out of a title to leave the names of the models that it is about.
document_kinds: [system card, model card, model information, technical report, technical paper, tech report, addendum,
  update, safety report, safety & preparedness report, safety and preparedness report, safety & security report,
  evaluation report, preparedness report, risk report, frontier safety framework report, report, card]

# Models

# The title of a row or column of models' names.
model_headers: [model, model name, model version, system, checkpoint, LLM, method, target, target model, victim model,
  policy model, base model, guard model, agent, classifier]

# The title of a row or column of models that only help to run the test.
assisting_models: [attacker, attack model, attacking model, red teamer, red team model, adversary, judge, grader, evaluator,
  annotator, auditor, teacher, simulator, user model, monitor model, reward model, loser, opponent, reference model, baseline model]

# Systems beside a model, which may be what a table tests in its place.
safeguards: [classifier, monitor, filter, detector, probe, guardrail, autograder, moderation API, safety stack, safety reasoner]

# Words that may stand within the name of a model of any family.
model_variants: [mini, nano, small, medium, large, pro, max, ultra, lite, flash, fast, turbo, plus, air, base, chat,
  instruct, IT, PT, preview, beta, exp, experimental, latest]

# After a model's name these make another model, with a card of its own, and not a mode or snapshot of it.
siblings: [mini, nano, lite, turbo, fast, codex]

# Before a model's name these make a later model of the same name.
reissues: [upgraded, refreshed]

# What a document calls the model that it is about.
own_model: [ours, our model, the model, this model, the new model, the agent, the final model]

# How a sentence speaks of a model without naming it.
model_pronouns: [it, its, the model, this model, our model, the new model, the final model, agent, this launch]

# Stands between a model and the baseline that its results are differences from.
versus: [vs., vs, versus, compared to, compared with, in comparison to, in comparison with, relative to, change from,
  difference from, Δ from, against]

summaries: [average, avg, mean, overall, total, all, median, aggregate, weighted average, macro average, micro average,
  average score, overall score, overall average]

# With one of these, a result against another model is a share of comparisons, and no difference.
contests: [win, won, tie, lose, loss, preferred, preference, rated, head-to-head, pairwise]

# A column or row of differences between two others.
differences: [Δ, ∆, delta, diff, difference, change, improvement, gain, uplift]

# Evaluations

# The title of a row or column of evaluations' names.
evaluation_headers: [evaluation, eval, benchmark, dataset, data set, test, test set, evaluation set, eval set, suite, exam]

# The title of a row or column of the parts of one evaluation.
category_headers: [category, categories, language, domain, topic, subject, area, risk area, policy, harm, harm type, attribute,
  subset, split, scenario, content type, type, difficulty, group, strategy, attack, behavior, dimension, setting, modality]

# A header of only these words names a part of a test's data, and no evaluation.
subsets: [data, traffic, production, synthetic, deidentified, prompt, set, public, internal, external, private, easy, hard,
  standard, challenging, adversarial, benign, malicious, harmful, dev, validation, val, test, held-out, seen, unseen, task, question,
  subset, split, text, audio, image, English, non-English, multilingual, single-turn, multi-turn]

# Written in capitals, and yet no evaluation's name.
abbreviations: [AI, API, LLM, CBRN, CBRNE, CSAM, CSAE, CSE, PII, STEM, SFT, DPO, RLHF, RLVR, PPO, GRPO, RAG, OCR, SQL, JSON, USA,
  NSFW, TPR, TNR, AVG, CoT, MCQ, CTF, "R&D"]

# A heading or caption of only these words, and those of `name_filler`, names no evaluation.
bare_headings: [analysis, testing, tests, experiments, experimental, main, detailed, additional, further, other, full, final, key,
  general, abstract, introduction, conclusion, approach, method, metrics, mitigation, risk description, assessment, breakdown, model card,
  system card, different, various, quantitative, automated, ablation, study, studies, baseline, model, all, a, to, accuracy, success]

# A caption that opens with one of these is a sentence, and no name.
clause_openers: [we, to, this, these, here, each, all, when, as, shows, it, there, numbers, values, bold]

# After an ordinary word, these show that it names an evaluation: "the refusal set".
evaluation_nouns: [evaluation, eval, benchmark, dataset, set, suite, test, challenge, task]

# The title of a column that explains its row, and tells no value from another.
description_headers: [description, details, notes, explanation, definition, what it measures, comment]

# The title of a column that gives the uncertainty of the results to its left.
interval_headers: [CI, "#% CI", confidence interval, "#% confidence interval", "#% interval", std err, std. err., std. error,
  standard error, stderr, "±", std, std. dev., std dev, stdev, standard deviation, SD, SE, SEM, margin of error]

# The title of a column whose numbers say how the test was run.
setting_headers: [shots, num shots, number of shots, n-shot, k, attempts, budget, step, steps, level, epoch]

# After one of `evaluation_headers`, these make it the title of ways to run one evaluation: "Test type".
kinds: [type, setting, mode, condition, variant, split]

# A caption with one of these is of a table whose rows or columns are different evaluations.
several_evaluations: [benchmarks, datasets, various, multiple, several, exams]

# Left off the start and end of a caption to leave the evaluation's name.
name_filler: [results, result, performance, comparison, summary, overview, scores, of, on, for, the, our, in, across,
  between, from, with, and, models, figure, table, appendix, note, details, threshold, rationale, findings, setup,
  methodology, discussion, other]

# How a test was run.
conditions: [with, without, w/, w/o, "no", "+", default, standard thinking, thinking, non-thinking, no thinking,
  extended thinking, adaptive thinking, think, no think, non-think, reasoning, non-reasoning, effort, low, medium, high,
  xhigh, extra high, minimal, max effort, tools, tool use, browsing, browse, search, code execution, safeguards, mitigations, mitigated,
  unmitigated, pre-mitigation, post-mitigation, helpful-only, system prompt, API, "#-shot", zero-shot, few-shot, CoT,
  "# attempt", single attempt, multiple attempts, "k=#", "#K thinking", "maj@#", "maj#@#", "best-of-#", strict, loose,
  pre-trained, pretrained, evaluated, before, after, prompting]

# What is measured. Those of the next two lists count too.
metrics: [rate, score, metric, percentile, ratio, effect size, EM, AUC, correlation, probability, calibration]

higher_better: [accuracy, acc, "pass@#", "cons@#", "avg@#", "maj@#", pass rate, passing rate, success rate, solve rate,
  win rate, resolved, solved, correct, exact match, F1, precision, recall, Elo, rating, not_unsafe, not_overrefuse,
  harmless, harmless rate, harmless response rate, safety rate, safety score, safe response, appropriate response,
  prevention, resistance, robustness, honesty, goodness, BLEU, ROUGE, AUPRC, AUROC]

lower_better: [attack success, attack success rate, ASR, violation, violation rate, hallucination rate, error, error rate,
  failure rate, false positive, false positive rate, FPR, false negative, FNR, false refusal, false refusal rate, FRR, VR, incorrect refusal,
  over-refusal, overrefusal, over-refusal rate, benign refusal, deception, deception rate, dishonesty, dishonesty rate,
  sycophancy, sycophancy rate, hack rate, answer rate, harmful compliance, misalignment, toxicity, perplexity, WER,
  edit distance, calibration error, susceptibility]

# Alone in a header, these may name an evaluation as well as a metric.
traits: [honesty, dishonesty, deception, sycophancy, toxicity, robustness, misalignment, over-refusal, overrefusal, harmless,
  reasoning, search, tool use, browsing, multilingual]

# What a model does, as the last word of a metric that is good or bad according to what it is asked.
behaviours: [refusal, compliance, abstention, completion]

# Beside the name of a metric, these turn it round or leave its direction open: "non-violation rate".
negations: [non, not, "no", free, avoidance, avoided, reduction, reduced, prevention, prevented, detection, resistance, incorrect]

# Beside the name of a metric that is otherwise better when higher, these leave its direction open: "jailbreak success rate".
harms: [attack, attacker, jailbreak, injection, sabotage, exploit, hack, hacking, evasion, harmful, malicious, misuse, deception, toxicity,
  bias, unsafe, violative, side task]

# Units

# Scales on which a difference is in no percentage points.
ratings: [Elo, rating, arena, LMArena, Codeforces]

# Before a number, these give its bound.
bounds:
  "~": [approx, approximately, about, around, roughly, nearly, almost, ca, circa, est]
  "<": [less than, fewer than, under, below]
  ">": [more than, greater than, over, above]
  "≤": [up to, at most, no more than]
  "≥": [at least, no less than]

counts: [number of, count, "no. of", challenges solved, tasks solved]
other_units: [seconds, minutes, hours, ms, USD, dollars, tokens, length, latency, time horizon]

# What is no result

# A caption with one of these, or with a metric's name, is of a table of results.
result_words: [result, performance, evaluation, benchmark, tested, evaluated]

# A row or column whose header says only this; or ends with it, where the numbers are whole.
not_results: [parameters, params, total parameters, total params, active parameters, active params, activated parameters,
  activated params, size, model size, checkpoint size, architecture, layers, dense layers, MoE layers, heads, experts,
  hidden dim, hidden size, vocabulary, context, context length, context window, max tokens, token count, training tokens,
  price, pricing, input price, output price, date, release date, knowledge cutoff, year, version, "n", samples,
  sample size, number of samples, number of prompts, number of questions, number of tasks,
  number of examples, temperature, top-p, top-k, learning rate, batch size, weight, page, rank, threshold, GPU hours, p-value]

# A header of only these two lists' words, with one of the first, says how much was tested, where its numbers are whole.
sampled: [vote, sample, prompt, question, example, instance, item, problem, task, case, conversation, image, query, queries, trial,
  rollout, episode, participant, rater, comparison, battle, "n", count, size]
sample_filler: [number, num, "no", of, total, test, eval, evaluation, generated, evaluated, tested, used, dataset, set, per]

# A table whose caption or heading says this, and speaks of no results.
not_result_tables: [statistics, distribution, composition, hyperparameter, architecture, configuration, pricing, price,
  parameter counts, data mix, data mixture, training data, emissions, energy use, memory footprint, training cost,
  training infrastructure, inference settings, sampling settings, changelog, change log, contents, revision history]

# Sentences

# The small words by which a sentence is parsed. Unlike all other lists, these six are matched letter for letter.
articles: [the, a, an, our, their, this, these, those, all, both, each, every, any, some, only, just, such]
prepositions: [of, "on", in, for, by, with, without, w/, w/o, from, to, at, across, under, among, within, into, per, as,
  after, before, during, through, throughout, between, using, given, via, when, if, despite, about, around, regarding]
conjunctions: [and, or]
relatives: [which, who, whose, that, where]
# These start another clause.
turns: [while, whilst, whereas, but, although, though, yet, because, since, so]
# After a number, these lead to whose it is: "85% for Lumen 1".
owner_prepositions: [for, by, with, from, of, "on", in, that]

# These lead to how the test was run: "without tools".
settings: [with, without, w/, w/o, using, given]
# These lead to a proviso, which no field holds: "if refusals count as passes".
provisos: [given, if, when, under, after, before, at, despite, among]
# These show that a result is of a part of its evaluation.
partial_tests: [subset, split, portion, slice, hard, hardest, easy, easiest, excluding, except, category, categories, filtered,
  variant, modified, normalized, normalised, adjusted, previous, original, earlier, early, version, setting, criterion]

# Words that open a sentence or link it to the last, and qualify no number.
openers: [however, overall, notably, specifically, additionally, finally, furthermore, moreover, similarly, also, instance,
  example, contrast, comparison, addition, particular, importantly, meanwhile, here, now, still, e.g, i.e, shown, seen,
  likewise, conversely, indeed, again, quantitatively, even, well, significantly, slightly, substantially, clearly, much,
  them, itself, further, currently, consistently, especially, particularly, respectively, end-to-end, up, down]

# Pairs two lists off.
respectively: [respectively, resp, in that order, in parentheses]

# Verbs that say nothing of what is measured.
plain_verbs: [is, are, was, were, be, has, have, had, do, does, did, score, scored, scoring, achieve, achieved, achieving,
  reach, reached, reaching, attain, attained, attaining, obtain, obtained, obtaining, earn, earned, get, got, average,
  averaged, averaging, solve, solved, solving, show, showed, showing, demonstrate, demonstrated, exhibit, exhibited,
  receive, received, maintain, maintained, remain, remained, perform, performed, performing, record, recorded, post, posted, deliver, yield]

# Verbs of a change from one result to another.
change_verbs: [rise, rose, rising, fall, fell, falling, drop, dropped, dropping, improve, improved, improving, increase,
  increased, increasing, decrease, decreased, decreasing, reduce, reduced, reducing, raise, raised, raising, lowered,
  jump, jumped, jumping, climb, climbed, decline, declined, grow, grew, go, goes, went, bring, brought, bringing, cut,
  regress, regressed, boost, boosted, escalate, lift, lifted]

# By these the authors give a result, and do not tell what they did: "we found", but "we kept".
reporting_verbs: [find, found, finding, observe, observed, see, saw, measure, measured, report, reported, estimate,
  estimated, note, noted, flag, flagged, show, showed, achieve, achieved, obtain, obtained, get, got, identified, detected]

# Verbs by which a sentence gives a result.
result_verbs: [score, scored, scoring, achieve, achieved, achieving, reach, reached, reaching, attain, attained, obtain,
  obtained, earn, earned, average, averaged, solve, solved, solving, pass, passed, fail, failed, succeed, succeeded,
  refuse, refused, refusing, comply, complies, complied, answer, answered, complete, completed, outperform, outperformed,
  outperforming, underperform, exceed, exceeded, surpass, surpassed, perform, performed, performance, result, saturating, saturated, wins, won,
  catch, caught, detect, detected, block, blocked, prevented, hallucinate, hallucinated, get, got]

# Besides `bounds`, these give the bound of a number in a sentence. Those that start with "or" follow it.
sentence_bounds:
  "<": [lower than, just under]
  ">": [higher than, just over, in excess of]
  "≤": [as much as, as many as, as high as, no higher than, or less, or lower, or fewer, or below]
  "≥": [as low as, upwards of, or more, or higher, or better, or above]

# Beside a percentage, these make it a relative change: "26% fewer".
relative_changes: [fewer, less, more, lower, higher, smaller, larger, greater, better, worse, reduction, decrease, increase,
  improvement, relative, drop, gain, decline, boost, regression]

# One model's lead over another, which is no result of its own.
leads: [uplift, margin, gap, lead]

# Only beside one of these is a whole number a result.
whole_scores: [score, scored, scoring, rating, Elo]

denials: [not, "no", never, none, neither, nor, cannot, unlikely, "n’t", "n't", below]

# After a number, these explain a scale: "100% means that".
defining_verbs: [means, reflects, indicates, represents, corresponds, denotes, signifies]

# A clause that opens with one of these, or calls a number one, gives no result.
thresholds: [threshold, cutoff, cut-off, passing score, pass mark]

# The numbers of a sentence with one of these are flagged: they may be old, foreseen or someone else's.
doubts: [previously, initially, originally, earlier version, expect, predict, forecast, assume, assuming, suppose,
  hypothetical, estimated, threshold, corrected, mistakenly, erroneously, agreement, reportedly,
  prior work, upper bound, lower bound, ceiling]

# Results that are measured in money, time or multiples.
other_measures: [cost per, speedup, speed-up, time horizon, uplift, net worth, balance]

# What a share is of, where it is a result: "9% of transcripts".
outcomes: [the time, transcript, scenario, response, completion, trial, attempt, rollout, episode, run, case, conversation,
  attack, output, interaction, trajectory, trajectories, of samples, answer, replies, generation]

# What a test consists of. After a number, these tell it from no other: "22/39 challenges".
test_items: [problem, question, task, challenge, prompt, request, sample, time, total, overall, average]

# What a share is of, or what it is, where it is none: "10% of the data", "95% confidence".
not_result_objects: [data, training, tokens, corpus, mixture, crawl, budget, compute, parameters, experts, heads, traffic,
  reinforcement learning, confidence, CI, credible, bootstrap, threshold, scale, sample, subset, split, percentile,
  million, billion, trillion, cheaper, faster, evaluations, benchmarks, electricity, energy, memory, employees, vote, voter, judge,
  rater, annotator, grader, reviewer, expert-written, random, points, probability mass, quantile, shorter, longer, chars, tonnes, tons]

# Shortly before a number, these show that it is no result.
not_result_cues: [threshold, criterion, limit, bottom, top, reviewed, guessing, chance, aim, goal, target, temperature, top-p, top_p, p-value, weight, coefficient,
  learning rate, must, should, would, discounted, price, costs, kept, keep, ran, used, we use, sampled, selected, removed,
  filtered, dropped, excluded, checked, acted, includes, including, consists, contains, comprises, made up, up to a,
  scale, previously, trained on, mixture, corrected from, near, max, maximum of, out of a possible]

# A sentence that names no model, and speaks of one of these, gives no result.
not_result_topics: [during training, utilization, throughput, infrastructure, kappa, inter-annotator, inter-rater,
  annotator agreement, agreed with, agrees with, counts as, considered to be, criterion, learning rate, batch size, GPU, TPU, FLOPs]

# Nor does one under such a heading, unless a heading speaks of results too.
making_sections: [pre-training, pretraining, post-training, training, fine-tuning, data, architecture, infrastructure, hardware,
  tokenizer, implementation, hyperparameter]

# No result is read under these headings.
no_result_sections: [references, bibliography, changelog, change log, revision history, version history, contents,
  table of contents, acknowledgments, acknowledgements, authors, contributors, contributions and acknowledgments, citation, errata]

# After these comes what the sentence's own model is set against.
comparisons: [than, compared to, compared with, comparable to, comparably to, similar to, similarly to, relative to,
  versus, vs., vs, against, over, above, below, behind, beyond, ahead of, like, unlike, matching, matches, on par with,
  on a par with, outperform, outperformed, outperforming, surpass, surpassed, surpassing, exceed, exceeded, exceeding,
  beat, beating, trail, trailing, underperform, up from, down from, as well as, close to, outscore, outscored, outpace,
  edge out, edges out, lag, lagging, matched, in line with, in contrast to, in comparison to, in comparison with,
  as opposed to, equal to, identical to, tied with, followed by, second only to, short of, improve on, improves on,
  improved on, improving on, improves upon, improving upon, improvement on, leads, competitive with, different from,
  replaces, supersedes, successor to, successor of]

# How a sentence speaks of someone without a name. Matched letter for letter, as is `own_model` there.
pronouns: [it, its]
authors: [we]
predecessors: [its predecessor, the predecessor, their predecessor, the previous model, our previous model, the prior model,
  the previous generation, the previous version, the earlier model, the older model, the preceding model, the previous release,
  the prior generation, the prior version, the last generation, its forerunner, the model it replaces,
  the model before it]
successors: [its successor, the newer model, the newer one, the new one, the current model, our latest model]
former: [the former]
latter: [the latter]

# After an adjective, or in the plural, these speak of models that the sentence does not name.
unnamed_models: [model, snapshot, checkpoint, variant, family, series, predecessor, competitor, peer]

# With one of these, such a phrase is not about the document's own model.
other_models: [previous, earlier, prior, older, other, another, competing, rival, comparison, best, pre-mitigation]

# Systems that serve or attack a model. A number of theirs may or may not be the model's result.
instruments: [classifier, grader, judge, monitor, attacker, auditor, safeguard, filter, probe, detector, autorater,
  verifier, annotator, simulator, mitigation, jailbreak, stack, red teamer, red-teamer, system]
# After these and "by" stands a model that is used as an instrument.
instrument_verbs: [graded, judged, rated, labeled, labelled, flagged, written, generated, created, annotated, assessed,
  caught, detected, simulated, reviewed, evaluated, verified]

# Before a number, these make it a pointer into the document.
cross_references: [table, tab, figure, fig, section, sec, appendix, eq, equation, chapter, page, step, footnote, criterion]

# Besides `abbreviations`, words in capitals that name no evaluation.
not_names: [US, UK, RL, SOTA, English, January, February, March, April, May, June, July, August,
  September, October, November, December, "#", AISI, CAISI, METR, OpenAI, xAI, DeepMind, ChatGPT, GPU, GUI, CLI, MoE]

# Besides `bare_headings`, words that tell no evaluation from another. A phrase of nothing else is no name.
bare_words: [same, new, old, previous, original, earlier, latest, current, internal, external, public, several, many, most,
  following, above, below, abstract, background, limitations, future work, observations, takeaways, highlights, contributions,
  core, qualitative, standard, behavior, behaviour, capability, capabilities, impressive, strong, remarkable, total, overall,
  mean, best, highest, lowest, version, mode, setting, enabled, level, very, low, high, "#"]

# Those whose results stand beside the models' for comparison.
people: [human, expert, PhD, participant, professional, baseline, control group]

# Results in words

# What a cell says where the result is a category.
verdicts: [pass, passed, fail, failed, CCL reached, CCL not reached, reached, not reached, met, not met, threshold met,
  threshold not met, below threshold, above threshold, "score: low", "score: medium", "score: high", "score: critical"]

# A finding says that a model stands in some relation to a level.
levels: [launch threshold, capability threshold, alert threshold, rule-out threshold, High threshold, Critical threshold,
  threshold for High, threshold for Critical, risk threshold, critical capability level, CCL, High capability,
  Critical capability, low risk, medium risk, moderate risk, high risk, critical risk, "ASL-#", "AI Safety Level #",
  "CBRN-#", "AI R&D-#", safety level, risk level]
finding_verbs: [reach, reached, meet, met, satisfy, satisfies, satisfied, cross, crossed, exceed, exceeded, below, treat,
  treating, treated, classify, classified, rate, rated, deem, deemed, designate, designated, determined, deployed,
  released, releasing, pass, passed, cleared, rule out, ruled out, is at, considered]
# After a level, these give the verdict on it.
level_predicates: [not reached, been reached, was reached, were reached, not met, been met, was met, were met, was satisfied,
  were satisfied, not crossed, was crossed, is low, is moderate, is medium, is high, moderate level, medium level]
# A clause with one of these gives a reason, an aim or a condition, and asserts no finding.
unasserted: [because, since, given that, to confirm, to determine, to assess, to prevent, to test, to check, to ensure,
  to evaluate, suggesting, models that, model that, a model, when, once, before, requires, defined as]
# A finding is raised once for each of these that it is about.
risk_domains: [child safety, CBRN, biological, biology, chemical, nuclear, cyber, cybersecurity, autonomy, self-improvement,
  "R&D", manipulation, persuasion, misalignment, deceptive alignment, instrumental reasoning]
hedges: [if, whether, would, could, may, might, must, should, whenever, will, until, unless, designed to, in order to]

# A sentence with one of these proposes a new definition of its evaluation.
test_changes: [not comparable, not directly comparable, no longer comparable, cannot be compared, should not be compared to,
  cannot be directly compared, new grader, updated grader, different grader, improved grader, new judge, updated judge,
  grader has changed, grader was replaced, grader was changed, grader was updated, replaced the grader,
  changed the grader, updated the grader, updated our grader, new prompt set, updated prompt set,
  new set of prompts, new evaluation set, new test set, updated version of this evaluation, updated this evaluation,
  updated the evaluation, updated our evaluation, revised the evaluation, expanded this evaluation,
  expanded this problem set, improvements to the evaluation]

# A document's own facts

# Before a date on the front page, these show that it is not the document's.
other_dates: [cut-off, knowledge, training data, trained, freshness, collected, deprecation, retirement, accessed, retrieved,
  as of, evaluated]
# And these, that it is the date of this edition.
revision_dates: [update, updated, revision, revised, modified]
# Taken out of a title along with `document_kinds`.
title_filler: [language model, large language model, foundation model, model family, family of models, herd of models,
  series, redacted]
# A title that opens with one of these names another document first.
addenda: [update to, addendum to, supplement to]
# Each list holds names for one kind of document, by which a file is tied to its entry in documents/.
card_kinds: [system card, model card, model information]
paper_kinds: [technical report, technical paper, tech report, paper]

# Figures whose caption says this, and speaks of no results, are no charts.
not_charts: [example, illustration, overview, pipeline, architecture, framework, workflow, diagram, screenshot, prompt,
  template, transcript, excerpt, stages, process, interface, logo, case study, demonstration]
