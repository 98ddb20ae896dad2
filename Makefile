PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PREVIEW_BIN := $(BIN:.venv/%=.venv-preview/%)

.PHONY: pictures chaos demo-sweep run test lint music migration casts check-casts bench bench-simulation

run: .venv/installed
	@$(BIN)/nocturne run --or-demo

test: lint
	$(BIN)/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Plays 201 games against `nocturne run` under kills and faults. ARGS="--games 12 --seed 3" changes that.
chaos: .venv/installed-dev
	$(BIN)/python -m tests.chaos $(ARGS)

# Adds a migration for what changed in the models. FRESH=1 folds all into one: only before the first release.
migration: .venv/installed-dev
	$(if $(FRESH),rm -f bot/storage/migrations/0*.py)
	$(BIN)/python -m bot.storage.make_migration
	$(BIN)/ruff check --quiet --fix-only bot/storage/migrations
	$(BIN)/ruff format --quiet bot/storage/migrations

# Renders the built-in music again: all of it, or ONLY="noir dawn".
music: .venv/installed
	$(BIN)/python -m tools.composer $(ONLY)

# Chooses the suggested casts by computer play. ARGS="--ruleset nmnl 12 13" does only some.
casts: .venv/installed
	$(BIN)/python -m tools.casts $(ARGS)

check-casts: .venv/installed
	$(BIN)/python -m tools.casts --check 2000 $(ARGS)

# All the figures of docs/performance.md. ARGS="load --games 100" runs one part at another size.
bench: .venv/installed-dev .venv/installed-bench
	$(BIN)/python -m benchmarks.hosting $(ARGS)

bench-simulation: .venv/installed-bench
	$(BIN)/python benchmarks/simulation.py

# Plays the demo at several table sizes, in both languages. ARGS="--seeds 2" plays fewer.
demo-sweep: .venv/installed
	$(BIN)/python benchmarks/demo_sweep.py $(ARGS)

# Draws the bot's messages into dist/pictures. ARGS="lobby --language ru" draws only some. It needs Chromium.
pictures: .venv-preview/installed
	$(PREVIEW_BIN)/python -m tools.pictures $(ARGS)

# An environment of its own, since simcord's preview needs an older PyAV.
.venv-preview/installed: pyproject.toml
	$(PYTHON) -m venv .venv-preview
	$(PREVIEW_BIN)/python -m pip install --quiet --no-compile --editable . "simcord[screenshot]"
	@touch $@

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --no-compile --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --no-compile --editable ".[dev]"
	@touch $@ .venv/installed

.venv/installed-bench: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --no-compile --editable ".[bench]"
	@touch $@ .venv/installed
