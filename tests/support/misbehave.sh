#!/bin/sh
# A bot for either game that goes wrong in the way that $1 names.
# Otherwise it plays legally and badly. Process ids go to the file $2.

answer() {
    case $1 in
    *'"ask":"pack"'*)
        card=${1#*'"hand":['}
        echo "{\"bag\": [${card%%[],]*}], \"declared\": \"apple\"}"
        ;;
    *'"ask":"inspect"'*) echo '{"inspect": false}' ;;
    *'"ask":"place"'*)
        echo '{"fleet": ["A-A1-H", "B-A2-H", "B-A3-H", "S-A4-H", "S-A5-H", "S-A6-H", "T-A7", "T-A8", "T-A9", "T-A10"]}'
        ;;
    *) echo '{"at": "A1"}' ;;
    esac
}

play() { while read -r question; do answer "$question"; done; }
play_once() { read -r question && answer "$question"; }
leave_child() { sleep 600 & echo "$$ $!" >>"$1"; }

case $1 in
fair) play ;;
slow-start) sleep 1 && play ;;
floods-stderr) yes noise >&2 & play ;;
leaves-child) leave_child "$2" && play ;;
ignores-eof) leave_child "$2" && play; sleep 600 ;;
hangs) play_once && leave_child "$2" && sleep 600 ;;
never-reads) answer '"ask":"place"' | sed 's/}$/, "inspect": false}/' && sleep 600 ;;
crashes) leave_child "$2" && printf 'out of \033[31mcheese\n' >&2 && exit 3 ;;
floods-stdout) yes | tr -d '\n' ;;
chatters) echo 'thinking...' && play ;;
cheats) while read -r _; do echo '{"inspect": false, "bag": [], "declared": "apple", "fleet": []}'; done ;;
# Fails on the same questions in any process, as a bot with a bug does.
fails-sometimes)
    while read -r question; do
        case $question in *'"hand":["silk"'* | *'[{"at":"A1","result":"hit"'*) exit 1 ;; esac
        answer "$question"
    done
    ;;
esac
