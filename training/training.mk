# The network that reads screenshots: training it, checking the code that does so, and measuring it.
TRAINING_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/forkcast
TRAINING_PYTHON := $(TRAINING_CACHE)/training/bin/python
TRAINING_FONTS := $(TRAINING_CACHE)/training-fonts
TRAINING_LINTERS := $(TRAINING_CACHE)/training-linters
PICTURE_ACCURACY := cargo run --locked --profile tool --no-default-features --features picture --example pictures --

.PHONY: train lint-training picture-accuracy invented-accuracy

# Rewrites src/picture/model.onnx, in about 25 minutes on one core. Nothing else depends on this.
train: $(TRAINING_PYTHON)
	npm install --prefix "$(TRAINING_FONTS)" --ignore-scripts --no-audit --no-fund $$(cat training/fonts.txt)
	"$(TRAINING_PYTHON)" -B training/train.py "$(TRAINING_FONTS)/node_modules/@fontsource"

# conda-forge's PyTorch for CPUs is far smaller than pip's, which brings CUDA with it on Linux.
$(TRAINING_PYTHON):
	if command -v micromamba >/dev/null; then \
		micromamba create -y -q -p "$(TRAINING_CACHE)/training" -c conda-forge python=3.12 \
			$$(sed 's/^torch=/pytorch-cpu=/' training/requirements.txt); \
	else \
		python3 -m venv "$(TRAINING_CACHE)/training" && "$@" -m pip install -q -r training/requirements.txt; \
	fi || { rm -rf "$(TRAINING_CACHE)/training"; exit 1; }

lint-training: $(TRAINING_LINTERS)/installed
	cd training && "$(TRAINING_LINTERS)/bin/ruff" format --no-cache --check .
	cd training && "$(TRAINING_LINTERS)/bin/ruff" check --no-cache .
	cd training && "$(TRAINING_LINTERS)/bin/mypy" --cache-dir "$(TRAINING_LINTERS)/cache" .

# Debian's Python cannot make an environment without python3-venv.
$(TRAINING_LINTERS)/installed: training/linters.txt
	python3 -m venv --clear "$(@D)" || { rm -rf "$(@D)"; micromamba create -y -q -p "$(@D)" -c conda-forge python=3.12 pip; }
	"$(@D)/bin/python" -m pip install -q -r $<
	touch "$@"

picture-accuracy: build-tools
	@test -n "$(PICTURES)" || { echo "Name the folder with labels.jsonl: make $@ PICTURES=path" >&2; exit 1; }
	$(PICTURE_ACCURACY) "$(PICTURES)"

invented-accuracy: test-tools
	node scripts/draw-cards.js target/invented-cards
	$(PICTURE_ACCURACY) target/invented-cards
	node scripts/draw-recordings.js target/invented-recordings
	$(PICTURE_ACCURACY) target/invented-recordings
