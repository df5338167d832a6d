# Needs only make and Python 3.11 or later. Everything is installed into .venv, at the versions in requirements.lock.

SYSTEM_PYTHON ?= python3
CORPUS ?= ../shared/corpus
BIN := .venv/bin
PYTHON := $(BIN)/python
PIP := $(BIN)/uv pip install --quiet --python $(PYTHON)
INSTALLED := .venv/.installed

# Many tests start a process, which should not have to compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test browser lint format bench lock wheel

demo: $(INSTALLED)
	$(BIN)/cardledger demo

test: lint browser .venv/duckdb-1.4 .venv/duckdb-1.5
	CORPUS=$(CORPUS) $(BIN)/pytest --numprocesses 2 --dist loadfile

# The review app is tested in Chromium: the one that CHROMIUM names or that is on the PATH, else Debian's, else Playwright's.
browser: $(INSTALLED)
	@[ -n "$$CHROMIUM" ] || command -v chromium >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq -o DPkg::Lock::Timeout=120 \
			--no-install-recommends chromium fonts-liberation && chromium --version; } \
		|| $(BIN)/playwright install chromium

# Older DuckDBs, in which the views must work too.
.venv/duckdb-%: | $(INSTALLED)
	$(PIP) --no-deps --target $@ 'duckdb==$*.*'

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

bench: $(INSTALLED)
	$(PYTHON) -m benchmarks --corpus $(CORPUS)

wheel: $(INSTALLED)
	$(BIN)/hatchling build --target wheel

# After a change to the dependencies in pyproject.toml. Pins that still fit stay; LOCK_FLAGS=--upgrade moves them all.
lock: $(INSTALLED)
	$(BIN)/uv pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock $(LOCK_FLAGS)

$(PYTHON):
	@$(SYSTEM_PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cardledger needs Python 3.11 or later: make SYSTEM_PYTHON=python3.11")'
	$(SYSTEM_PYTHON) -m venv .venv

$(INSTALLED): requirements.lock pyproject.toml | $(PYTHON)
	$(PYTHON) -m pip install --quiet --constraint requirements.lock uv
	$(PIP) --compile-bytecode --requirement requirements.lock
	$(PIP) --no-deps --editable .
	$(PYTHON) -m compileall -q src
	touch $@
