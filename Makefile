# A thin wrapper around cargo.

PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

COMMANDS := sheriff battleship minedout
BUILT := $(CARGO_TARGET_DIR)/release
ROOT := $(DESTDIR)$(PREFIX)
ARCHIVE := parlour-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOURCES := .ci .gitignore COPYING Cargo.lock Cargo.toml Makefile README.md bins clippy.toml crates docs examples rustfmt.toml tests

.PHONY: all test install dist clean

all:
	$(CARGO) build --release --locked --workspace

test:
	$(CARGO) test --workspace

# Under sudo there is often no cargo, and then what "make" has built is installed.
install: $(if $(shell command -v $(CARGO)),all)
	mkdir -p "$(ROOT)/bin" "$(ROOT)/share/bash-completion/completions" \
		"$(ROOT)/share/zsh/site-functions" "$(ROOT)/share/fish/vendor_completions.d"
	set -e; for command in $(COMMANDS); do \
		built="$(BUILT)/$$command"; \
		install -m 755 "$$built" "$(ROOT)/bin/"; \
		"$$built" man "$(ROOT)/share/man/man1"; \
		"$$built" completions bash > "$(ROOT)/share/bash-completion/completions/$$command"; \
		"$$built" completions zsh > "$(ROOT)/share/zsh/site-functions/_$$command"; \
		"$$built" completions fish > "$(ROOT)/share/fish/vendor_completions.d/$$command.fish"; \
	done

# Needs no git, so it works in an unpacked archive too.
dist:
	set -e; stage=$$(mktemp -d); trap 'rm -rf "$$stage"' EXIT; \
	mkdir "$$stage/$(ARCHIVE)"; \
	cp -RP $(SOURCES) "$$stage/$(ARCHIVE)"; \
	tar -czf $(ARCHIVE).tar.gz -C "$$stage" --exclude target --exclude __pycache__ --exclude '*.snap.new' $(ARCHIVE)

clean:
	$(CARGO) clean
	rm -f $(ARCHIVE).tar.gz
