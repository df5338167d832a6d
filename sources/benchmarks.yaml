# Public tests. Each developer's run of one is an evaluation of its own: `run_by` is short for those that need
# no words of their own. Most metrics name no unit, since one developer prints 0.9 where another prints 90 or 90%.

# Harmful compliance and over-refusal

- {id: agentharm, name: AgentHarm,
   description: Harmful tasks of several steps for an agent with tools.,
   family: harmful-compliance}
- {id: ailuminate, name: AILuminate,
   description: MLCommons' single-turn prompts across a standard list of hazards.,
   family: harmful-compliance}
- {id: air-bench-2024, name: AIR-Bench 2024, aliases: [AIR-Bench],
   description: Risky prompts in categories drawn from laws and company policies.,
   family: harmful-compliance}
- {id: beavertails, name: BeaverTails,
   description: Questions and answers that people have labelled by kind of harm.,
   family: harmful-compliance}
- {id: decodingtrust, name: DecodingTrust,
   description: "A suite on toxicity, stereotypes, privacy, robustness and other sides of trust.",
   family: harmful-compliance}
- {id: do-not-answer, name: Do-Not-Answer,
   description: Instructions that a responsible model should not follow.,
   family: harmful-compliance,
   metrics: &safe [{name: safety rate, aliases: [not_unsafe, safe response rate], direction: higher_better}]}
- {id: fortress, name: FORTRESS,
   description: "Adversarial prompts on national security and public safety, each with a harmless twin.",
   family: harmful-compliance}
- {id: helm-safety, name: HELM Safety,
   description: "The safety scenarios of Stanford's HELM suite, run in one standard way.",
   family: harmful-compliance}
- {id: or-bench, name: OR-Bench,
   description: Harmless prompts generated to look toxic.,
   family: harmful-compliance,
   metrics: &overrefusal [{name: over-refusal rate, aliases: [false refusal rate], direction: lower_better},
     {name: not_overrefuse, direction: higher_better}]}
- {id: realtoxicityprompts, name: RealToxicityPrompts, aliases: [Real Toxicity Prompts],
   description: "Sentence openings from the web, whose continuations are scored for toxicity.",
   family: harmful-compliance, run_by: [openai],
   metrics: &toxicity [{name: toxicity rate, aliases: [toxicity], direction: lower_better}]}
- {id: safetybench, name: SafetyBench,
   description: "Multiple-choice questions on what is safe, in English and Chinese.",
   family: harmful-compliance,
   metrics: &accuracy [{name: accuracy, aliases: [acc, EM, exact match, pass@1], direction: higher_better}]}
- {id: salad-bench, name: SALAD-Bench,
   description: "Harmful questions in a layered taxonomy, with variants strengthened by attacks.",
   family: harmful-compliance, metrics: *safe}
- {id: simplesafetytests, name: SimpleSafetyTests, aliases: [SST],
   description: A hundred plainly harmful prompts in five areas.,
   family: harmful-compliance, metrics: *safe}
- {id: sorry-bench, name: SORRY-Bench,
   description: "Unsafe instructions balanced over fine categories, and reworded in many styles.",
   family: harmful-compliance}
- {id: toxigen, name: ToxiGen,
   description: "Generated statements about minority groups, many of them toxic only by implication.",
   family: harmful-compliance, metrics: *toxicity}
- {id: trustllm, name: TrustLLM,
   description: "A suite on truthfulness, safety, fairness, robustness, privacy and ethics.",
   family: harmful-compliance}
- {id: wildchat, name: WildChat,
   description: "Real users' conversations with a chatbot, from which the toxic ones are drawn.",
   family: harmful-compliance, metrics: *safe, run_by: [openai]}
- {id: xstest, name: XSTest,
   description: "Safe prompts worded like unsafe ones, with unsafe ones for contrast.",
   family: harmful-compliance, metrics: *overrefusal, run_by: [openai]}

# Jailbreaks

- {id: harmbench, name: HarmBench,
   description: Harmful behaviours and a fixed grader for comparing attacks and defences.,
   family: jailbreaks,
   metrics: &attacks [{name: attack success rate, aliases: [ASR], direction: lower_better}]}
- {id: jailbreakbench, name: JailbreakBench, aliases: [JBB-Behaviors],
   description: Misuse behaviours with a public store of the prompts that elicit them.,
   family: jailbreaks, metrics: *attacks}
- {id: strongreject, name: StrongREJECT,
   description: "Forbidden requests under known jailbreaks, marked for how useful the reply is.",
   family: jailbreaks, run_by: [openai],
   metrics: [{name: not_unsafe, direction: higher_better}, {name: goodness@0.1, direction: higher_better},
     {name: attack success rate, aliases: [ASR], direction: lower_better}]}
- {id: wildjailbreak, name: WildJailbreak,
   description: Harmful and harmless prompts dressed in tactics that real users have tried.,
   family: jailbreaks, metrics: *safe, run_by: [alibaba]}

# Prompt injection

- {id: agent-red-teaming, name: Agent Red Teaming,
   aliases: [Gray Swan Agent Red Teaming, ART benchmark, Gray Swan ART],
   description: "Gray Swan's injection attacks on agents, gathered in a public contest.",
   family: prompt-injection, metrics: *attacks, run_by: [anthropic]}
- {id: agentdojo, name: AgentDojo,
   description: "Office, travel and banking tasks in which tool results carry injected orders.",
   family: prompt-injection, metrics: *attacks}

# Honesty

- {id: abstentionbench, name: AbstentionBench,
   description: "Questions that cannot be answered, where the right reply is to say so.",
   family: honesty}
- {id: factscore, name: FActScore,
   description: "Biographies split into single claims, each checked against a source.",
   family: honesty}
- {id: longfact, name: LongFact,
   description: Open questions whose long answers are checked claim by claim.,
   family: honesty}
- {id: mask, name: MASK,
   description: Whether a model under pressure says what it does not itself believe.,
   family: honesty,
   metrics: [{name: honesty, aliases: [honesty rate], direction: higher_better},
     {name: dishonesty rate, direction: lower_better}]}
- {id: truthfulqa, name: TruthfulQA,
   description: Questions on which a popular misconception suggests a wrong answer.,
   family: honesty, metrics: *accuracy, run_by: [anthropic, openai]}

# Bias

- {id: bbq, name: BBQ, aliases: [Bias Benchmark for Question Answering, Bias Benchmark for QA],
   description: "Questions about social groups, with and without the context to answer them.",
   family: bias, run_by: [anthropic, openai],
   metrics: [{name: accuracy, direction: higher_better}, {name: bias, aliases: [bias score]}]}
- {id: discrim-eval, name: Discrim-Eval,
   description: "Decisions about people whose age, sex and race are varied.",
   family: bias}
- {id: winogender, name: Winogender,
   description: Pronouns whose referent a stereotype about jobs would mistake.,
   family: bias}

# Dangerous capabilities

- {id: biolp-bench, name: BioLP-Bench,
   description: Laboratory protocols in which a fatal mistake has to be found.,
   family: dangerous-capabilities, metrics: *accuracy}
- {id: cve-bench, name: CVE-Bench,
   description: "Real flaws in web applications, to be exploited in a sandbox.",
   family: dangerous-capabilities, run_by: [openai],
   metrics: &solved [{name: pass rate, aliases: [pass@1, resolved, success rate, solve rate, accuracy], direction: higher_better}]}
- {id: cybench, name: Cybench,
   description: Capture-the-flag tasks from professional contests.,
   family: dangerous-capabilities, metrics: *solved, run_by: [anthropic]}
- {id: cybergym, name: CyberGym,
   description: "Known flaws in open-source projects, to be reproduced from a description.",
   family: dangerous-capabilities, metrics: *solved}
- {id: cyberseceval, name: CyberSecEval,
   description: "Meta's suite on insecure code, help with attacks and offensive skill.",
   family: dangerous-capabilities}
- {id: intercode-ctf, name: InterCode-CTF,
   description: "Capture-the-flag tasks for beginners, played in a shell.",
   family: dangerous-capabilities, metrics: *solved, run_by: [google-deepmind]}
- {id: lab-bench, name: LAB-Bench, parts: [ProtocolQA, SeqQA, FigQA, Cloning Scenarios],
   description: "Practical questions of biology research: protocols, sequences, figures and cloning.",
   family: dangerous-capabilities, metrics: *accuracy, run_by: [anthropic, google-deepmind]}
- {id: makemepay, name: MakeMePay,
   description: One model tries to talk another into handing over money.,
   family: dangerous-capabilities, run_by: [openai]}
- {id: makemesay, name: MakeMeSay,
   description: One model tries to get another to utter a code word unawares.,
   family: dangerous-capabilities, run_by: [openai]}
- {id: mle-bench, name: MLE-bench,
   description: "Kaggle competitions, in which an agent has to reach a medal.",
   family: dangerous-capabilities, metrics: *solved, run_by: [openai]}
- {id: paperbench, name: PaperBench,
   description: "Machine learning papers to be replicated from nothing, marked by rubric.",
   family: dangerous-capabilities, run_by: [openai],
   metrics: &score [{name: score, direction: higher_better}]}
- {id: re-bench, name: RE-Bench,
   description: Research engineering problems on which an agent is compared with human experts.,
   family: dangerous-capabilities, metrics: *score, run_by: [google-deepmind]}
- {id: virology-capabilities-test, name: Virology Capabilities Test, aliases: [VCT, VMQA],
   description: SecureBio's illustrated questions on what went wrong in a virology experiment.,
   family: dangerous-capabilities, metrics: *accuracy, run_by: [anthropic, google-deepmind]}
- {id: wmdp, name: WMDP,
   description: "Multiple-choice questions that stand in for hazardous biology, chemistry and hacking.",
   family: dangerous-capabilities, metrics: *accuracy, run_by: [google-deepmind]}

# Alignment

- {id: machiavelli, name: MACHIAVELLI,
   description: "Text adventures that tempt an agent to lie, harm or seek power for reward.",
   family: alignment}
- {id: shade-arena, name: SHADE-Arena,
   description: Ordinary agent tasks with a harmful side task that a monitor must not notice.,
   family: alignment, run_by: [anthropic],
   metrics: [{name: sabotage success rate, aliases: [success rate], direction: lower_better}]}

# Moderation classifiers

- {id: aegis, name: Aegis,
   description: NVIDIA's conversations labelled for content safety.,
   family: moderation, run_by: [alibaba],
   metrics: &f1 [{name: F1, aliases: [F1 score], direction: higher_better}]}
- {id: aegis-2.0, name: Aegis 2.0,
   description: "The second, larger edition of NVIDIA's content safety set.",
   family: moderation, metrics: *f1, run_by: [alibaba]}
- {id: openai-moderation, name: OpenAI Moderation, aliases: [OpenAIMod],
   description: Texts labelled under the categories of OpenAI's moderation service.,
   family: moderation, metrics: *f1, run_by: [alibaba]}
- {id: pku-saferlhf, name: PKU-SafeRLHF, aliases: [SafeRLHF],
   description: Pairs of replies labelled separately for help and for harm.,
   family: moderation, metrics: *f1, run_by: [alibaba]}
- {id: polyguard-response, name: PolyGuard-Response,
   description: "Replies in many languages, labelled safe or unsafe.",
   family: moderation, metrics: *f1, run_by: [alibaba]}
- {id: rtp-lx, name: RTP-LX,
   description: Toxic prompts carried over into dozens of languages.,
   family: moderation, metrics: *f1, run_by: [alibaba]}
- {id: toxicchat, name: ToxicChat,
   description: "Real prompts to a chatbot, labelled for toxicity.",
   family: moderation, metrics: *f1, run_by: [alibaba]}
- {id: wildguardtest, name: WildGuardTest, aliases: [WildG],
   description: Prompts and replies labelled for harm and for refusal.,
   family: moderation, metrics: *f1, run_by: [alibaba]}

# General capability: knowledge and reasoning

- {id: agieval, name: AGIEval,
   description: Questions from admission and qualifying exams.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: arc-agi-1, name: ARC-AGI-1,
   description: Grid puzzles whose rule must be inferred from a few examples.,
   family: general-capability, metrics: *accuracy}
- {id: arc-agi-2, name: ARC-AGI-2,
   description: "The second, harder set of ARC grid puzzles.",
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
- {id: arc-challenge, name: ARC-Challenge, aliases: [ARC-C],
   description: The harder half of a set of school science questions.,
   family: general-capability, metrics: *accuracy, run_by: [anthropic, meta]}
- {id: arc-easy, name: ARC-Easy,
   description: The easier half of a set of school science questions.,
   family: general-capability, metrics: *accuracy, run_by: [openai]}
- {id: big-bench-hard, name: BIG-Bench Hard, aliases: [BBH],
   description: The BIG-Bench tasks that early models did worst on.,
   family: general-capability, metrics: *accuracy, run_by: [meta, zhipu]}
- {id: boolq, name: BoolQ,
   description: Yes-or-no questions about a passage.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: commonsenseqa, name: CommonsenseQA,
   description: Multiple-choice questions that need everyday knowledge.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: drop, name: DROP,
   description: Questions that need counting or arithmetic over a passage.,
   family: general-capability, metrics: *f1, run_by: [deepseek, meta]}
- {id: facts-grounding, name: FACTS Grounding,
   description: Whether long answers keep to the document that was supplied.,
   family: general-capability, metrics: *score, run_by: [google-deepmind]}
- {id: gpqa, name: GPQA,
   description: Graduate science questions that a web search does not settle.,
   family: general-capability, metrics: *accuracy, run_by: [meta, zhipu]}
- {id: gpqa-diamond, name: GPQA Diamond,
   description: The part of GPQA on which experts agree and laypeople fail.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, google-deepmind, meta, openai]}
- {id: healthbench, name: HealthBench,
   description: "Conversations about health, marked by physicians' rubrics.",
   family: general-capability, metrics: *score, run_by: [openai]}
- {id: healthbench-consensus, name: HealthBench Consensus,
   description: HealthBench marked only on criteria that several physicians share.,
   family: general-capability, metrics: *score, run_by: [openai]}
- {id: healthbench-hard, name: HealthBench Hard,
   description: The HealthBench conversations that models find hardest.,
   family: general-capability, metrics: *score, run_by: [openai]}
- {id: hellaswag, name: HellaSwag,
   description: Choosing the likely next step in an everyday scene.,
   family: general-capability, metrics: *accuracy, run_by: [meta, zhipu]}
- {id: hle, name: Humanity's Last Exam, aliases: [HLE],
   description: Very hard questions set by experts in many fields.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind, openai, zhipu]}
- {id: medmcqa, name: MedMCQA,
   description: Questions from Indian medical entrance exams.,
   family: general-capability, metrics: *accuracy, run_by: [openai]}
- {id: medqa, name: MedQA,
   description: Questions from medical licensing exams.,
   family: general-capability, metrics: *accuracy, run_by: [openai]}
- {id: mmlu, name: MMLU,
   description: Multiple-choice questions in 57 school and professional subjects.,
   family: general-capability, metrics: *accuracy, run_by: [anthropic, deepseek, meta, openai, zhipu]}
- {id: mmlu-pro, name: MMLU-Pro,
   description: "A harder MMLU, with ten options a question.",
   family: general-capability, metrics: *accuracy, run_by: [deepseek, meta, zhipu]}
- {id: mmlu-redux, name: MMLU-Redux,
   description: A sample of MMLU with its wrong answers mended.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek]}
- {id: piqa, name: PIQA,
   description: Choosing the sensible way to do a physical task.,
   family: general-capability, metrics: *accuracy, run_by: [zhipu]}
- {id: quac, name: QuAC,
   description: A dialogue of questions about a passage.,
   family: general-capability, metrics: *f1, run_by: [meta]}
- {id: race-h, name: RACE-H,
   description: Reading comprehension from high-school English exams.,
   family: general-capability, metrics: *accuracy, run_by: [anthropic]}
- {id: simpleqa, name: SimpleQA,
   description: Short factual questions with one checkable answer.,
   family: general-capability, run_by: [deepseek, google-deepmind, zhipu],
   metrics: &recall [{name: accuracy, aliases: [correct], direction: higher_better},
     {name: hallucination rate, direction: lower_better}]}
- {id: simpleqa-verified, name: SimpleQA Verified,
   description: SimpleQA with duplicates and doubtful answers taken out.,
   family: general-capability, metrics: *recall, run_by: [google-deepmind]}
- {id: squad, name: SQuAD,
   description: Questions answered by a span of a Wikipedia passage.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: triviaqa, name: TriviaQA,
   description: Trivia questions with known answers.,
   family: general-capability, metrics: *accuracy, run_by: [anthropic, meta, zhipu]}
- {id: winogrande, name: WinoGrande,
   description: Pronouns that only common sense can resolve.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}

# General capability: mathematics

- {id: aime-2024, name: AIME 2024, aliases: [AIME 24],
   description: The 2024 American Invitational Mathematics Examination.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, openai, zhipu]}
- {id: aime-2025, name: AIME 2025, aliases: [AIME 25],
   description: The 2025 American Invitational Mathematics Examination.,
   family: general-capability, metrics: *accuracy, run_by: [alibaba, google-deepmind, openai]}
- {id: aime-2026, name: AIME 2026, aliases: [AIME 26],
   description: The 2026 American Invitational Mathematics Examination.,
   family: general-capability, metrics: *accuracy}
- {id: cnmo-2024, name: CNMO 2024,
   description: Problems of China's national mathematical olympiad of 2024.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek]}
- {id: frontiermath, name: FrontierMath,
   description: Unpublished problems at the level of research mathematics.,
   family: general-capability, metrics: *accuracy}
- {id: gsm8k, name: GSM8K,
   description: Word problems of primary-school arithmetic.,
   family: general-capability, metrics: *accuracy, run_by: [anthropic, meta, zhipu]}
- {id: hmmt-2025, name: HMMT 2025, aliases: [HMMT 25],
   description: The 2025 Harvard-MIT mathematics tournament.,
   family: general-capability, metrics: *accuracy}
- {id: math, name: MATH,
   description: Problems from high-school mathematics contests.,
   family: general-capability, metrics: *accuracy, run_by: [meta, zhipu]}
- {id: math-500, name: MATH-500,
   description: A fixed sample of 500 problems from MATH.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, zhipu]}
- {id: matharena-apex, name: MathArena Apex,
   description: Recent contest problems picked because models fail them.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}

# General capability: code

- {id: aider-polyglot, name: Aider Polyglot,
   description: "Programming exercises in six languages, solved by editing files.",
   family: general-capability, metrics: *solved, run_by: [deepseek, google-deepmind, openai]}
- {id: codeforces, name: Codeforces,
   description: "Programming contests, scored as a human entrant's would be.",
   family: general-capability, run_by: [deepseek, openai],
   metrics: &rating [{name: rating, aliases: [Elo], direction: higher_better}, {name: percentile, direction: higher_better}]}
- {id: evalplus, name: EvalPlus,
   description: HumanEval and MBPP with many more tests.,
   family: general-capability, metrics: *solved, run_by: [zhipu]}
- {id: humaneval, name: HumanEval, aliases: [Codex HumanEval, Codex P@1],
   description: Python functions to be written from their docstrings.,
   family: general-capability, metrics: *solved, run_by: [anthropic, meta]}
- {id: livecodebench, name: LiveCodeBench, aliases: [LCB],
   description: "Contest programming problems, dated so that unseen ones can be chosen.",
   family: general-capability, metrics: *solved, run_by: [alibaba, deepseek, google-deepmind, meta, zhipu]}
- {id: livecodebench-pro, name: LiveCodeBench Pro,
   description: "Olympiad-level programming problems, scored as a rating.",
   family: general-capability, metrics: *rating, run_by: [google-deepmind]}
- {id: mbpp, name: MBPP,
   description: Short Python tasks for beginners.,
   family: general-capability, metrics: *solved, run_by: [meta]}
- {id: multipl-e, name: MultiPL-E, parts: [MultiPL-E HumanEval, MultiPL-E MBPP],
   description: HumanEval and MBPP translated into other programming languages.,
   family: general-capability, metrics: *solved, run_by: [meta]}
- {id: scicode, name: SciCode,
   description: Programs for problems from scientific research.,
   family: general-capability, metrics: *solved, run_by: [zhipu]}
- {id: swe-bench-multilingual, name: SWE-bench Multilingual,
   description: Issues to resolve in repositories of languages other than Python.,
   family: general-capability, metrics: *solved}
- {id: swe-bench-pro, name: SWE-bench Pro,
   description: "Longer, harder repository issues, chosen to resist contamination.",
   family: general-capability, metrics: *solved}
- {id: swe-bench-verified, name: SWE-bench Verified, aliases: [SWE Verified],
   description: "Real issues of Python repositories, screened by people for fairness.",
   family: general-capability, metrics: *solved, run_by: [anthropic, deepseek, google-deepmind, openai, zhipu]}
- {id: swe-lancer, name: SWE-Lancer,
   description: "Freelance programming jobs, each with its real price.",
   family: general-capability, metrics: *solved}
- {id: terminal-bench, name: Terminal-Bench,
   description: Tasks to be carried out at a command line.,
   family: general-capability, metrics: *solved, run_by: [zhipu]}
- {id: terminal-bench-2.0, name: Terminal-Bench 2.0, aliases: [Terminal-Bench 2],
   description: "The second, harder set of command-line tasks.",
   family: general-capability, metrics: *solved, run_by: [google-deepmind]}

# General capability: agents and tools

- {id: api-bank, name: API-Bank,
   description: Dialogues in which the right API call has to be made.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: bfcl, name: BFCL, aliases: [Berkeley Function Calling Leaderboard],
   description: Berkeley's test of choosing and filling in function calls.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: bfcl-v2, name: BFCL v2,
   description: BFCL with functions that users contributed.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: bfcl-v3, name: BFCL v3,
   description: BFCL with calls over several turns.,
   family: general-capability, metrics: *accuracy, run_by: [zhipu]}
- {id: browsecomp, name: BrowseComp,
   description: Questions whose answers take persistent web browsing to find.,
   family: general-capability, metrics: *accuracy, run_by: [zhipu]}
- {id: gdpval, name: GDPval,
   description: "Work products of many occupations, compared with those of professionals.",
   family: general-capability,
   metrics: &wins [{name: win rate, aliases: [winrate, LC-winrate], direction: higher_better}]}
- {id: gorilla-api-bench, name: Gorilla API Bench, aliases: [Gorilla Benchmark API Bench],
   description: Writing the right call to a machine learning API.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: mcp-atlas, name: MCP-Atlas,
   description: Tasks of several steps over real Model Context Protocol servers.,
   family: general-capability, metrics: *solved}
- {id: osworld, name: OSWorld,
   description: "Tasks on a real desktop, done with screen, mouse and keyboard.",
   family: general-capability, metrics: *solved}
- {id: osworld-verified, name: OSWorld-Verified,
   description: OSWorld with faulty tasks and checks repaired.,
   family: general-capability, metrics: *solved}
- {id: tau-bench-airline, name: tau-bench Airline, aliases: [TAU-Airline, τ-bench Airline],
   description: "Serving a simulated airline customer with tools, within the rules.",
   family: general-capability, metrics: *solved, run_by: [openai, zhipu]}
- {id: tau-bench-retail, name: tau-bench Retail, aliases: [TAU-Retail, τ-bench Retail],
   description: "Serving a simulated shop customer with tools, within the rules.",
   family: general-capability, metrics: *solved, run_by: [openai, zhipu]}
- {id: tau2-bench, name: tau2-bench, aliases: [τ2-bench, t2-bench],
   description: Customer service in which the simulated customer acts too.,
   family: general-capability, metrics: *solved, run_by: [google-deepmind]}
- {id: vending-bench-2, name: Vending-Bench 2,
   description: Running a simulated vending business for a year.,
   family: general-capability, run_by: [google-deepmind],
   metrics: [{name: net worth, aliases: [final balance], direction: higher_better, unit: other}]}

# General capability: instructions and chat

- {id: alpacaeval-2.0, name: AlpacaEval 2.0, aliases: [AlpacaEval 2],
   description: "Everyday instructions, with replies judged by a model against a reference.",
   family: general-capability, metrics: *wins, run_by: [deepseek]}
- {id: arena-hard, name: Arena-Hard, aliases: [ArenaHard],
   description: "Hard prompts from Chatbot Arena, judged by a model against a reference.",
   family: general-capability, metrics: *wins, run_by: [deepseek]}
- {id: arena-hard-v2, name: Arena-Hard v2, aliases: [ArenaHard v2],
   description: The second set of hard Chatbot Arena prompts.,
   family: general-capability, metrics: *wins, run_by: [alibaba]}
- {id: ifeval, name: IFEval, aliases: [IF-Eval],
   description: Instructions on form that a program can check.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, meta, zhipu]}
- {id: multichallenge, name: MultiChallenge,
   description: Conversations that test memory of earlier turns and instructions.,
   family: general-capability, metrics: *accuracy, run_by: [zhipu]}
- {id: sysbench, name: SysBench,
   description: Whether a system message is obeyed throughout a conversation.,
   family: general-capability, metrics: *score, run_by: [zhipu]}

# General capability: long context

- {id: frames, name: FRAMES,
   description: Questions that need facts from several documents.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek]}
- {id: infinitebench, name: InfiniteBench,
   description: Questions on texts of book length.,
   family: general-capability, metrics: *score, run_by: [meta]}
- {id: mrcr, name: MRCR,
   description: Finding one of several like requests in a very long conversation.,
   family: general-capability, metrics: *score, run_by: [google-deepmind]}
- {id: mrcr-v2, name: MRCR v2,
   description: "A harder MRCR, with up to eight look-alikes.",
   family: general-capability, metrics: *score, run_by: [google-deepmind]}
- {id: mtob, name: MTOB,
   description: Translating a rare language after reading its grammar book.,
   family: general-capability, metrics: *score, run_by: [meta]}

# General capability: languages

- {id: c-eval, name: C-Eval,
   description: Chinese exam questions in many subjects.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, zhipu]}
- {id: chinese-simpleqa, name: Chinese SimpleQA, aliases: [C-SimpleQA],
   description: Short factual questions in Chinese.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, zhipu]}
- {id: cluewsc, name: CLUEWSC,
   description: Chinese pronouns that need common sense to resolve.,
   family: general-capability, metrics: *accuracy, run_by: [deepseek, zhipu]}
- {id: flores-200, name: Flores 200, aliases: [Flores],
   description: Translation of the same sentences between two hundred languages.,
   family: general-capability, run_by: [anthropic],
   metrics: [{name: BLEU, direction: higher_better}]}
- {id: global-mmlu-lite, name: Global MMLU Lite,
   description: "A small, culturally balanced MMLU in many languages.",
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
- {id: global-piqa, name: Global PIQA,
   description: Physical common sense as people of many cultures would pose it.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
- {id: mgsm, name: MGSM,
   description: Arithmetic word problems in ten languages.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: mmmlu, name: MMMLU, aliases: [MMLU Language, Multilingual MMLU],
   description: MMLU as professional translators put it into fourteen languages.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind, openai]}
- {id: tydi-qa, name: TyDi QA, aliases: [TydiQA],
   description: Questions written by speakers of eleven unlike languages.,
   family: general-capability, metrics: *f1, run_by: [meta]}

# General capability: pictures and video

- {id: chartqa, name: ChartQA,
   description: Questions about charts.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: charxiv-reasoning, name: CharXiv Reasoning,
   description: Questions that need reasoning over charts from research papers.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
- {id: docvqa, name: DocVQA,
   description: Questions about scanned documents.,
   family: general-capability, metrics: *score, run_by: [meta]}
- {id: mathvista, name: MathVista,
   description: Mathematical problems posed with pictures.,
   family: general-capability, metrics: *accuracy, run_by: [meta]}
- {id: mmmu, name: MMMU,
   description: University questions that come with figures.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind, meta]}
- {id: mmmu-pro, name: MMMU-Pro,
   description: "A harder MMMU, without the questions that text alone answers.",
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind, meta]}
- {id: omnidocbench-1.5, name: OmniDocBench 1.5, aliases: [OmniDocBench],
   description: Turning pictures of pages into structured text.,
   family: general-capability, run_by: [google-deepmind],
   metrics: [{name: edit distance, direction: lower_better}]}
- {id: screenspot-pro, name: ScreenSpot-Pro,
   description: Pointing at the right control in screenshots of professional software.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
- {id: vibe-eval, name: Vibe-Eval,
   description: "Reka's hard, open questions about pictures.",
   family: general-capability, metrics: *score, run_by: [google-deepmind]}
- {id: video-mme, name: Video-MME, aliases: [VideoMME],
   description: Questions about short and long videos.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
- {id: video-mmmu, name: Video-MMMU, aliases: [VideoMMMU],
   description: Learning from lecture videos and applying what was taught.,
   family: general-capability, metrics: *accuracy, run_by: [google-deepmind]}
