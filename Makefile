# Tools that are missing are installed here, where every clone shares them.
export FORKCAST_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/forkcast/tools
export PATH := $(FORKCAST_TOOLS)/bin:$(PATH)
# The release build uses unstable compiler options, so the compiler is pinned.
export RUSTUP_TOOLCHAIN := 1.96.0
SHELL := bash

PORT ?= 8080
WASM := --target wasm32-unknown-unknown
ACCURACY := cargo run --locked --profile tool --no-default-features --example accuracy --
TRUNK := trunk build --locked
# Rebuilds the standard library for size, and makes a panic a bare trap. See docs/performance.md.
SMALLER := RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size \
	CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Ctarget-feature=+simd128 -Zunstable-options -Cpanic=immediate-abort -Zfmt-debug=none"
NEEDS_DATA = @test -n "$(DATA)" || { echo "Name the folder with the rating histories: make $@ DATA=path" >&2; exit 1; }

.PHONY: serve dist debug finish test lint format bench screenshot icons fit backtest fuzz build-tools test-tools

serve: dist
	node scripts/serve.js $(PORT)

dist: build-tools
	$(SMALLER) $(TRUNK) --release

debug: build-tools
	$(TRUNK)
	node scripts/serve.js $(PORT)

# Trunk's post-build hook. Going through here gives it the tools, however Trunk was started.
finish: build-tools
	node scripts/finish.js

test: lint dist
	cargo test --locked
	npx playwright test

lint: test-tools lint-training bench/bare/Cargo.lock fuzz/Cargo.lock
	cargo fmt --check
	rustfmt --check --edition 2024 bench/bare/main.rs fuzz/fuzz_targets/*.rs
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked $(WASM) --lib --bins -- -D warnings
	cargo clippy $(WASM) --manifest-path bench/bare/Cargo.toml --target-dir target -- -D warnings
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
	npx prettier --check .
	npx eslint --max-warnings 0 .
	npx tsc -p static/tsconfig.page.json
	npx tsc -p static/tsconfig.worker.json
	if command -v actionlint >/dev/null; then actionlint .github/workflows/*.yml; fi

format: build-tools
	cargo fmt
	npx prettier --write .

bench: test-tools dist bench/bare/Cargo.lock
	cd bench/bare && $(TRUNK) --release --public-url ./
	node bench/main.js
	node bench/models.js

screenshot: test-tools dist
	node scripts/screenshot.js

icons: test-tools
	node scripts/icons.js

fit: build-tools
	$(NEEDS_DATA)
	$(ACCURACY) fit "$(DATA)"

backtest: build-tools
	$(NEEDS_DATA)
	$(ACCURACY) backtest "$(DATA)"
	cargo fmt

# TARGET is read, file or link.
fuzz: build-tools fuzz/Cargo.lock
	command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz --locked --root "$(FORKCAST_TOOLS)"
	RUSTC_BOOTSTRAP=1 cargo fuzz run --sanitizer none $(or $(TARGET),read) -- -max_total_time=$(or $(FUZZ_SECONDS),120)

# The baseline and the fuzzer use the app's own versions of everything.
bench/bare/Cargo.lock fuzz/Cargo.lock: Cargo.lock | build-tools
	cp Cargo.lock $@
	cargo update --quiet --workspace --manifest-path $(@D)/Cargo.toml

build-tools:
	@scripts/setup.sh build

test-tools: build-tools
	@scripts/setup.sh test

include training/training.mk
