# shellcheck shell=bash
# Runs costlab on the lab in $SOURCE, and shows GitHub what it finds.

work=$(mktemp -d "$RUNNER_TEMP/costlab.XXXXXX")
problems=$work/problems.txt
report=$work/report.md
annotated=$work/annotated.txt
touch "$annotated"

# Runs a command. Each problem that it prints becomes an annotation on its line, once.
lab() {
  local status=0 line
  costlab "$1" "--source=$SOURCE" "${@:2}" 2>"$problems" || status=$?
  while IFS= read -r line; do
    annotate "$line" >&2
  done < <(grep --invert-match --line-regexp --fixed-strings --file="$annotated" "$problems")
  cat "$problems" >>"$annotated"
  return "$status"
}

annotate() {
  local level=error file message pattern='^([^:]+)(:([0-9]+))?: (warning: )?(.*)$'
  if [[ ! $1 =~ $pattern || ${BASH_REMATCH[1]} != */* ]]; then
    echo "$1"
    return
  fi
  [[ ! ${BASH_REMATCH[4]} ]] || level=warning
  file=${SOURCE%/}/${BASH_REMATCH[1]}
  file=${file#./}
  file=${file//%/%25}
  message=${BASH_REMATCH[5]//%/%25}
  echo "::$level file=${file//,/%2C}${BASH_REMATCH[3]:+,line=${BASH_REMATCH[3]}}::$message"
}

# A build makes every check that `costlab check` does.
build() {
  local address
  if ! address=$(pages_address) && [[ $TASK == pages ]]; then
    echo "::error::GitHub's API failed to give the site's address, without which its links would break. Run the job again."
    return 1
  fi
  lab build "--output=$work/site" ${address:+"--base-url=$address"} || return
  echo "site=$work/site" >>"$GITHUB_OUTPUT"
}

# write_review BASE [OPTION]...
write_review() {
  local address
  address=$(pages_address) || true
  lab diff "$(git rev-parse --verify --quiet "$1" || echo "$1")" --format=markdown "${@:2}" \
    ${IGNORE_BELOW:+"--ignore-below=$IGNORE_BELOW"} ${address:+"--base-url=$address"} >"$report"
}

# write_problems TITLE. Indented lines are code, in which nothing is markup or a mention.
write_problems() {
  {
    printf '## %s\n\n' "$1"
    jq --raw-input --raw-output --null-input 'limit(30; inputs) | "    " + .[:400]' "$problems"
    (($(wc -l <"$problems") <= 30)) || printf '\nThe log has the rest.\n'
  } >"$report"
}
