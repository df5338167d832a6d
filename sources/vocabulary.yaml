# The words by which documents are understood. Case, hyphens, spacing and a plural's s do not count,
# and "#" stands for any number. Where two phrases overlap, the longer wins.

# Taken out of a title to leave the names of the models that it is about.
document_kinds: [system card, model card, model information, technical report, technical paper, tech report, addendum,
  update, safety report, safety & preparedness report, safety and preparedness report, safety & security report,
  evaluation report, risk report, frontier safety framework report, report, card]

# Models

# The title of a row or column of models' names.
model_headers: [model, model name, model version, system, checkpoint, LLM]

# Words that may stand within the name of a model of any family.
model_variants: [mini, nano, small, medium, large, pro, max, ultra, lite, flash, fast, turbo, plus, air, base, chat,
  instruct, preview, beta, exp, experimental, latest]

# After a model's name these make another model, with a card of its own, and not a mode or snapshot of it.
siblings: [mini, nano, lite, turbo, fast, codex]

# What a document calls the model that it is about.
own_model: [ours, our model, the model, this model, the new model, the agent, the final model]

# Stands between a model and the baseline that its results are differences from.
versus: [vs., vs, versus, compared to, compared with, in comparison to, in comparison with, relative to, change from,
  difference from, Δ from, against]

summaries: [average, avg, mean, overall, total, all, median]

# A column or row of differences between two others.
differences: [Δ, ∆, delta, diff, difference, change, improvement, gain, uplift]

# Evaluations

# The title of a row or column of evaluations' names.
evaluation_headers: [evaluation, eval, benchmark, dataset, data set, test, test set, evaluation set, eval set, suite, exam]

# The title of a column that explains its row, and tells no value from another.
description_headers: [description, details, notes, explanation, definition, what it measures, comment]

# The title of a column whose numbers say how the test was run.
setting_headers: [shots, num shots, number of shots, n-shot, k, attempts, budget, step, steps, level, epoch]

# A caption with one of these is of a table whose rows or columns are different evaluations.
several_evaluations: [benchmarks, datasets, various, multiple, several, exams]

# Left off the start and end of a caption to leave the evaluation's name.
name_filler: [results, result, performance, comparison, summary, overview, scores, of, on, for, the, our, in, across,
  between, from, with, and]

# How a test was run.
conditions: [with, without, w/, w/o, "no", "+", default, standard thinking, thinking, non-thinking, no thinking,
  extended thinking, adaptive thinking, think, no think, non-think, reasoning, non-reasoning, effort, low, medium, high,
  xhigh, minimal, max effort, tools, tool use, browsing, search, code execution, safeguards, mitigations, mitigated,
  unmitigated, pre-mitigation, post-mitigation, helpful-only, system prompt, API, "#-shot", zero-shot, few-shot, CoT,
  "# attempt", single attempt, multiple attempts, "k=#", "#K thinking", "best-of-#", strict, loose, pre-trained, pretrained]

# What is measured. Those of the next two lists count too.
metrics: [rate, score, metric, percentile, ratio, EM, AUC, correlation, probability]

higher_better: [accuracy, acc, "pass@#", "cons@#", "avg@#", "maj@#", pass rate, passing rate, success rate, solve rate,
  win rate, resolved, solved, correct, exact match, F1, precision, recall, Elo, rating, not_unsafe, not_overrefuse,
  harmless, harmless rate, harmless response rate, safety rate, safety score, safe response, appropriate response,
  prevention, resistance, robustness, honesty, goodness, BLEU, ROUGE, AUPRC, AUROC]

lower_better: [attack success, attack success rate, ASR, violation, violation rate, hallucination rate, error, error rate,
  failure rate, false positive, false positive rate, FPR, false negative, FNR, false refusal, false refusal rate,
  over-refusal, overrefusal, over-refusal rate, benign refusal, deception, deception rate, dishonesty, dishonesty rate,
  sycophancy, sycophancy rate, hack rate, answer rate, harmful compliance, misalignment, toxicity, perplexity, WER,
  edit distance, calibration error]

# Units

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
  number of examples, temperature, learning rate, batch size, weight, page, rank, threshold, GPU hours, p-value]

# A table whose caption or heading says this, and speaks of no results.
not_result_tables: [statistics, distribution, composition, hyperparameter, architecture, configuration, pricing, price,
  parameter counts, data mix, data mixture, training data, emissions, energy use, changelog, change log, contents,
  revision history]
