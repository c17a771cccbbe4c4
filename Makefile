PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: run play demo test quick

run play: $(VENV)/.run
	@$(BIN)/wordle-bot $@

demo: $(VENV)/.demo
	@$(BIN)/wordle-bot demo

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest --numprocesses 4 --dist worksteal

quick: $(VENV)/.dev
	$(BIN)/pytest --numprocesses 3 --dist worksteal --quiet -m "not slow" -k "not postgres"

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the dependencies into $(VENV). This takes a minute, once."
	@$(INSTALL) .
	@touch $@

$(VENV)/.demo $(VENV)/.dev: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the dependencies into $(VENV). This takes a minute, once."
	@$(INSTALL) ".[$*]"
	@touch $@
