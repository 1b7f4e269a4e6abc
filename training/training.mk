# The networks that read screenshots: training them, checking the code that does so, and measuring them.
TRAINING_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/forkcast
TRAINING_PYTHON := $(TRAINING_CACHE)/training/bin/python
TRAINING_FONTS := $(TRAINING_CACHE)/training-fonts
FONTSOURCE := $(TRAINING_FONTS)/node_modules/@fontsource
CHECKPOINT := $(TRAINING_CACHE)/multiscript.pt
TRAINING_LINTERS := $(TRAINING_CACHE)/training-linters
PICTURE_ACCURACY := cargo run --locked --profile tool --no-default-features --features picture --example pictures --

.PHONY: train train-multiscript training-fonts lint-training picture-accuracy invented-accuracy multiscript-accuracy

# Rewrites src/picture/model.onnx, in about 25 minutes on one core. Nothing else depends on this.
train: $(TRAINING_PYTHON) training-fonts
	"$(TRAINING_PYTHON)" -B training/train.py "$(FONTSOURCE)"

# Rewrites src/picture/multiscript/model.onnx. It resumes from the checkpoint, so delete that to start afresh.
train-multiscript: $(TRAINING_PYTHON) training-fonts
	"$(TRAINING_PYTHON)" -m pip install -q -r training/multiscript/requirements.txt
	cd training && "$(TRAINING_PYTHON)" -B -m multiscript.train "$(FONTSOURCE)" "$(CHECKPOINT)"
	cd training && "$(TRAINING_PYTHON)" -B -m multiscript.export "$(CHECKPOINT)"

training-fonts:
	npm install --prefix "$(TRAINING_FONTS)" --ignore-scripts --no-audit --no-fund $$(cat training/fonts.txt)

# conda-forge's PyTorch for CPUs is far smaller than pip's, which brings CUDA with it on Linux.
$(TRAINING_PYTHON):
	if command -v micromamba >/dev/null; then \
		micromamba create -y -q -p "$(TRAINING_CACHE)/training" -c conda-forge python=3.12 pip \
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

# Needs Debian's fonts-wqy-zenhei, a Chinese font that the network is not trained on.
multiscript-accuracy: test-tools training-fonts
	node scripts/draw-abroad.js target/invented-abroad "$(FONTSOURCE)" $(SEED)
	$(PICTURE_ACCURACY) target/invented-abroad
