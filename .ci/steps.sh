# What the checks share. Source it from the top of the repository.

PUBLIC_CRATES=(parlour-rng sheriff-core battleship-core minefield-core)
# Outside the checkout, so that a fresh clone finds what an earlier run installed.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/parlour-ci

step() {
    printf '\n==> %s\n' "$*"
    "$@"
}

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}
