PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt

TESTS ?= not slow
# A thread for each worker: small models gain more from a second process than from a second thread.
WORKERS ?= 2
PYTEST_OPTIONS = -m "$(TESTS)" --numprocesses $(WORKERS) --dist loadgroup

LOWEST := .venv-lowest
LOWEST_EXTRAS := train wyoming home-assistant whisper
# torch stays at the version in constraints.txt.
UV_LOWEST := --quiet --python $(LOWEST)/bin/python --excludes $(LOWEST)/held.txt
# Pipecat and LiveKit need newer libraries than we do, so they come last.
FRAMEWORK_TESTS = $(shell grep -rlE '^(from|import) (pipecat|livekit|openai)' tests) \
	tests/test_docs.py::test_pipecat tests/test_docs.py::test_livekit

# A real Home Assistant, for the slow tests. It needs a newer Python than we do.
HASS := .home-assistant
HASS_PYTHON ?= 3.14
HASS_REQUIREMENTS := tests/home_assistant/real/requirements.txt

.PHONY: demo test test-all test-lowest

demo: .venv/.train
	$(BIN)/midword demo

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	OMP_NUM_THREADS=1 $(BIN)/pytest $(PYTEST_OPTIONS)

test-all: $(HASS)/.installed
	$(MAKE) test TESTS=

# The tests, with each dependency at the lowest version that pyproject.toml allows.
test-lowest: | $(LOWEST)/bin/uv
	printf '%s\n' torch pipecat-ai livekit-agents > $(LOWEST)/held.txt
	$(LOWEST)/bin/uv pip compile $(UV_LOWEST) --resolution lowest-direct pyproject.toml \
		$(LOWEST_EXTRAS:%=--extra %) > $(LOWEST)/lowest.txt
	$(LOWEST)/bin/uv pip install $(UV_LOWEST) --constraints $(LOWEST)/lowest.txt --editable ".[dev]"
	OMP_NUM_THREADS=1 $(LOWEST)/bin/pytest $(PYTEST_OPTIONS) \
		$(foreach test,$(FRAMEWORK_TESTS),--ignore $(test) --deselect $(test))
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST)/bin/python --resolution lowest-direct \
		--requirements pyproject.toml --extra pipecat --extra livekit
	$(LOWEST)/bin/pytest $(FRAMEWORK_TESTS)

$(LOWEST)/bin/uv:
	$(PYTHON) -m venv $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --constraint constraints.txt torch uv

$(HASS)/.installed: $(HASS_REQUIREMENTS) | .venv/.dev
	$(BIN)/uv venv --quiet --clear --python $(HASS_PYTHON) $(HASS)
	$(BIN)/uv pip install --quiet --python $(HASS)/bin/python --requirements $(HASS_REQUIREMENTS)
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.train: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".[train]"
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".[dev]"
	touch $@ .venv/.train
