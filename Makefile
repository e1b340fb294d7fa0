PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: play test test-newest soak bench screenshots sounds

play: $(VENV)/.play
	$(BIN)/python main.py $(ARGS)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist worksteal

# The same tests on the newest Python that the game supports, from conda-forge.
test-newest:
	micromamba create --yes --quiet --prefix $(CURDIR)/$(VENV)/newest --channel conda-forge "python<3.16" pip
	$(VENV)/newest/bin/python -m pip install --quiet --editable ".[dev]"
	$(VENV)/newest/bin/python --version
	$(VENV)/newest/bin/python -m pytest -n auto --dist worksteal

# The full-length monkey and kill tests, of which `make test` runs short versions.
soak: $(VENV)/.dev
	DOPPELBLOCK_SOAK=1 $(BIN)/pytest -n auto -k "monkey or kills"

bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python -m tools.screenshots

sounds: $(VENV)/.dev
	$(BIN)/python -m tools.sounds

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

$(VENV)/.dev: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(VENV)/.play
