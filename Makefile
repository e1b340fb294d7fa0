PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PYTEST := -m pytest -n auto --dist worksteal $(ARGS)
# Many tests start the game afresh, and would each time compile all of it.
unexport PYTHONDONTWRITEBYTECODE

NODE := tools/web/node_modules
SHELL_SOURCE := game/platforms/web/shell/*.js
HOST_SOURCE := game/host/web/static
SITE_SOURCE := $(shell find game assets LICENSE tools/site.py tools/icons.py tools/notices.py tools/web/*.* \( -name __pycache__ -o -path game/host \) -prune -o -type f -print)
PORT ?= 8000

.PHONY: host boot-test dist test-dist test-workflows web serve test-web play test test-newest soak bench screenshots collection sounds languages font

play: $(VENV)/.play
	$(BIN)/python main.py $(ARGS)

# The web app needs Node.js to build. Without it, the host says so and serves the rest.
host: $(VENV)/.host $(if $(shell command -v npm),web)
	$(BIN)/python main.py host $(ARGS)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python $(PYTEST)

# On the newest Python that the game supports, with the oldest libraries: whatever leans on either.
NEWEST_TESTS ?= tests/cli tests/config tests/formats tests/desktop/test_window.py \
	tests/app/test_modes.py tests/app/test_whose.py tests/storage/test_backup.py \
	tests/storage/test_damage.py tests/storage/test_store.py tests/ui/test_outline.py \
	tests/doppelblock/test_search.py tests/ui/test_venue.py

test-newest: $(VENV)/newest/.dev
	$(VENV)/newest/bin/python --version
	$(VENV)/newest/bin/python $(PYTEST) $(NEWEST_TESTS)

web: build/web/index.html
	@$(BIN)/python -m tools.venue build/web

build/web/index.html: $(VENV)/.play $(NODE)/.package-lock.json $(SITE_SOURCE) tools/licences tools/licences/web
	$(BIN)/python -m tools.site build/web

serve: web
	$(BIN)/python -m http.server --directory build/web --bind 127.0.0.1 $(PORT)

test-web: $(VENV)/.web web
	$(NODE)/.bin/prettier --check --print-width 100 $(SHELL_SOURCE) $(HOST_SOURCE) tools/web/*.js
	$(NODE)/.bin/eslint --config tools/web/eslint.config.js $(SHELL_SOURCE) $(HOST_SOURCE) tools/web/*.js
	$(NODE)/.bin/tsc --project tools/web
	$(BIN)/python $(PYTEST) tests/browser

dist: $(VENV)/.dist web
	rm -rf dist
	$(BIN)/python -m tools.dist

test-dist: $(VENV)/.dev dist
	$(BIN)/python $(PYTEST) tests/dist

test-workflows: $(VENV)/actionlint/bin/actionlint
	PATH="$(<D):$$PATH" actionlint

# Boots the kiosk guide, as of the last commit, in a virtual machine. docs/kiosk.md has its needs.
boot-test: $(VENV)/.dev
	$(BIN)/pytest -rA --tb=short tests/boot $(ARGS)

# The same tests, with every sampled one at its full length.
soak: export DOPPELBLOCK_SOAK = 1
soak: NEWEST_TESTS = -m "not sweep" --ignore tests/window
soak: test test-web test-dist test-newest

bench: $(VENV)/.web web
	$(BIN)/python -m tests.bench $(ARGS)

screenshots: $(VENV)/.web
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.host_pictures

collection: $(VENV)/.dev
	$(BIN)/python -m tools.collection

sounds: $(VENV)/.dev
	$(BIN)/python -m tools.sounds

languages: $(VENV)/.dev
	$(BIN)/python -m tools.catalogues $(ARGS)

font: $(VENV)/.dev
	$(BIN)/python -m tools.japanese_font

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

$(VENV)/.host: $(VENV)/.play pyproject.toml
	$(BIN)/python -m pip install --quiet --editable ".[host]"
	touch $@

$(VENV)/.dev: $(VENV)/.play pyproject.toml
	$(BIN)/python -m pip install --quiet --editable ".[dev,host]"
	touch $@

$(VENV)/.web: $(VENV)/.dev
	$(BIN)/python -m pip install --quiet --editable ".[web]"
	touch $@

$(VENV)/.dist: $(VENV)/.play pyproject.toml
	$(BIN)/python -m pip install --quiet --editable ".[dist]"
	touch $@

$(VENV)/actionlint/bin/actionlint: | $(BIN)/python
	micromamba create --yes --quiet --prefix $(CURDIR)/$(VENV)/actionlint --channel conda-forge actionlint shellcheck

$(VENV)/newest/.dev: requirements.txt pyproject.toml | $(BIN)/python
	micromamba create --yes --quiet --prefix $(CURDIR)/$(VENV)/newest --channel conda-forge "python<3.16" pip
	$(BIN)/python -m tools.lowest > $(VENV)/newest/lowest.txt
	$(VENV)/newest/bin/python -m pip install --quiet --no-compile --editable ".[dev,host]" \
		--constraint $(VENV)/newest/lowest.txt --build-constraint $(VENV)/newest/lowest.txt
	touch $@

$(NODE)/.package-lock.json: tools/web/package-lock.json
	cd tools/web && npm ci
