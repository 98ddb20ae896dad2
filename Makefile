PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
LOWEST_BIN := $(BIN:.venv/%=.venv-lowest/%)
WHISPER ?= small
WHISPER_BIN := $(BIN:.venv/%=.venv-whisper/%)
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt

.PHONY: voices listening-test bench-narrator
.PHONY: constraints test-lowest pictures chaos evening demo-sweep run test lint music migration casts house-casts check-casts bench bench-simulation

run: .venv/installed
	@$(BIN)/nocturne run --or-demo

# COVERAGE=1 also lists the lines that no test runs in its own process.
test: lint
	$(BIN)/pytest -q -n auto $(if $(COVERAGE),--cov)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Plays 90 games and their rematches against `nocturne run` under kills and faults. ARGS="--games 12 --seed 3" changes that.
chaos: .venv/installed-dev
	$(BIN)/python -m tests.chaos $(ARGS)

# Installs HEAD from a git URL and hosts two games of 12 with it. ARGS=--short ends each after its first night.
evening: .venv/installed-dev
	$(BIN)/python -m tests.installed_evening $(ARGS)

# Adds a migration for what changed in the models. FRESH=1 folds all into one: only before the first release.
migration: .venv/installed-dev
	$(if $(FRESH),rm -f bot/storage/migrations/0*.py)
	$(BIN)/python -m bot.storage.make_migration
	$(BIN)/ruff check --quiet --fix-only bot/storage/migrations
	$(BIN)/ruff format --quiet bot/storage/migrations

# Renders the built-in music again: all of it, or ONLY="noir dawn".
music: .venv/installed
	$(BIN)/python -m tools.composer $(ONLY)

# Renders the narrator's phrases that are new or changed. Russian needs RHVoice: see docs/narrator.md.
voices: .venv/installed-voice
	$(BIN)/python -m tools.voices $(ARGS)

# Records an evening in each language, and scores what Whisper makes of it. WHISPER=base is a weaker listener.
listening-test: .venv/installed-dev .venv-whisper/whisper-$(WHISPER)
	$(BIN)/python -m benchmarks.narrator.listening --whisper $(WHISPER) $(ARGS)

# How soon a turn is called, and what the narrator costs.
bench-narrator: .venv/installed-dev
	$(BIN)/python -m benchmarks.narrator.speed $(ARGS)

# Chooses the suggested casts by computer play. ARGS="--ruleset nmnl 12 13" does only some.
casts: .venv/installed
	$(BIN)/python -m tools.casts $(ARGS)

house-casts: .venv/installed
	$(BIN)/python -m tools.house_casts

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
pictures: .venv/installed-pictures
	$(BIN)/python -m tools.pictures $(ARGS)

# Pins what is new in pyproject.toml. ARGS="--upgrade" moves every pin, and ARGS="--upgrade-package av" moves one.
constraints: .venv/installed-uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make constraints" --output-file constraints.txt $(ARGS)

# Runs the tests on the lowest versions that pyproject.toml allows. ARGS="tests/engine" runs only some.
test-lowest: .venv/installed-uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable ".[dev]"
	$(LOWEST_BIN)/pytest -q $(or $(ARGS),-n auto)

# PyTorch and transformers are needed only to convert the model.
.venv-whisper/installed:
	$(PYTHON) -m venv .venv-whisper
	$(WHISPER_BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt \
		faster-whisper==1.2.1 torch==2.13.0 transformers==5.27.1
	@touch $@

.venv-whisper/whisper-%: | .venv-whisper/installed
	$(WHISPER_BIN)/ct2-transformers-converter --model openai/whisper-$* --quantization int8 \
		--copy_files tokenizer.json preprocessor_config.json --output_dir $@

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) --editable .
	@touch $@

.venv/installed-uv: | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet "uv>=0.13,<0.14"
	@touch $@

# Installs the extra of that name.
.venv/installed-%: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) --editable ".[$*]"
	@touch $@ .venv/installed
