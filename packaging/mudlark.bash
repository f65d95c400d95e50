# Bash completion for mudlark. It reads the program's own help, so it knows every command.
# shellcheck shell=bash

_mudlark() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 words usage
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    else
        usage=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^[A-Za-z: ]\{7\}mudlark [a-z]* //p')
        if [[ $current == -* ]]; then
            words="--help $(grep -o -- '--[a-z-]\+' <<<"$usage")"
        elif [[ $previous == --level ]]; then
            words="player builder moderator admin"
        elif [[ $previous == --* && $usage =~ $previous\ ([a-z|]+) ]]; then
            words=${BASH_REMATCH[1]//|/ }
        else
            # The lower-case word in this place of any form, as `check` in "check FILE...".
            words=$(cut -d ' ' -f $((COMP_CWORD - 1)) <<<"$usage" | grep -x '[a-z]\+')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}

complete -o default -F _mudlark mudlark
