# shellcheck shell=bash
# Completion for easel and easel-editor. Commands and options are parsed from the program's --help output.

_easel() {
    local program=${1/#\~/$HOME} word=$2 command=() choices=
    ((COMP_CWORD > 1)) && [[ $program != *-editor ]] && command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (-[a-z], ?)?(--[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        choices=$("$program" --help 2>/dev/null | sed -nE '/^Subcommands:/,$s/^  ([a-z]+).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# If nothing matches, the shell completes file names.
complete -o default -F _easel easel easel-editor
