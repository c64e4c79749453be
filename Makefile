# A thin wrapper around cargo.

PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
PORT ?= 8080

COMMANDS := sheriff battleship minedout
BUILT := $(CARGO_TARGET_DIR)/release
# Some shells leave the ~ of PREFIX=~/.local as it is, and nothing expands it inside quotes.
ROOT := $(DESTDIR)$(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(HOME)$(subst ^~,,^$(PREFIX)),$(PREFIX))
MAN := $(ROOT)/share/man/man1
BASH := $(ROOT)/share/bash-completion/completions
ZSH := $(ROOT)/share/zsh/site-functions
FISH := $(ROOT)/share/fish/vendor_completions.d
ARCHIVE := parlour-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SITE := $(CARGO_TARGET_DIR)/site
SITE_TOOL := $(CARGO) run --quiet --locked -p parlour-site --features tool --
SOURCES := .ci .gitattributes .gitignore CHANGELOG.md COPYING Cargo.lock Cargo.toml Makefile README.md bins clippy.toml crates docs examples pyproject.toml python rustfmt.toml tests

.PHONY: all test web serve install uninstall dist clean

all:
	$(CARGO) build --release --locked --workspace

test:
	$(CARGO) test --workspace

web:
	bins/web/with-wasm $(CARGO) build --locked -p parlour-web --profile web --target wasm32-unknown-unknown
	$(SITE_TOOL) assemble "$(CARGO_TARGET_DIR)/wasm32-unknown-unknown/web/parlour_web.wasm" bins/web/assets "$(SITE)"

serve: web
	$(SITE_TOOL) serve "$(SITE)" $(PORT)

# Under sudo there is often no cargo, and then what "make" has built is installed.
install: $(if $(shell command -v $(CARGO)),all)
	set -e; umask 022; stage=$$(mktemp -d); trap 'rm -rf "$$stage"' EXIT; \
	mkdir -p "$(ROOT)/bin" "$(MAN)" "$(BASH)" "$(ZSH)" "$(FISH)"; \
	for command in $(COMMANDS); do \
		built="$(BUILT)/$$command"; \
		"$$built" man "$$stage"; \
		for shell in bash zsh fish; do "$$built" completions $$shell > "$$stage/$$shell"; done; \
		install -m 755 "$$built" "$(ROOT)/bin/"; \
		install -m 644 "$$stage/bash" "$(BASH)/$$command"; \
		install -m 644 "$$stage/zsh" "$(ZSH)/_$$command"; \
		install -m 644 "$$stage/fish" "$(FISH)/$$command.fish"; \
	done; \
	install -m 644 "$$stage"/*.1 "$(MAN)/"

# Each command lists its own pages, since another program may have one called battleship-something.
uninstall:
	set -e; stage=$$(mktemp -d); trap 'rm -rf "$$stage"' EXIT; \
	for command in $(COMMANDS); do \
		if [ -x "$(ROOT)/bin/$$command" ]; then "$(ROOT)/bin/$$command" man "$$stage"; fi; \
		for page in "$$stage"/*.1; do rm -f "$(MAN)/$${page##*/}"; done; \
		rm -f "$(ROOT)/bin/$$command" "$(BASH)/$$command" "$(ZSH)/_$$command" "$(FISH)/$$command.fish"; \
	done

# Needs no git, so it works in an unpacked archive too.
dist:
	set -e; stage=$$(mktemp -d); trap 'rm -rf "$$stage"' EXIT; \
	mkdir "$$stage/$(ARCHIVE)"; \
	cp -R $(SOURCES) "$$stage/$(ARCHIVE)"; \
	tar -czf $(ARCHIVE).tar.gz -C "$$stage" --exclude target --exclude __pycache__ --exclude node_modules --exclude '*.snap.new' $(ARCHIVE)

clean:
	$(CARGO) clean
	rm -f $(ARCHIVE).tar.gz
