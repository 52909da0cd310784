# shellcheck shell=bash disable=SC2154
# The few calls to GitHub's API that the tasks make.

# api METHOD PATH, with any JSON body on standard input. The path is within this repository.
api() {
  local body=()
  [[ $1 == GET ]] || body=(--header 'Content-Type: application/json' --data-binary @-)
  curl --fail --silent --show-error --max-time 60 --request "$1" "${body[@]}" \
    --dump-header "$work/headers.txt" \
    --header "Authorization: Bearer $GITHUB_TOKEN" --header 'Accept: application/vnd.github+json' \
    "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$2"
}

# Why the last call failed: rate-limit, permission or other. GitHub answers 403 to both of the first.
refusal() {
  if grep --quiet --ignore-case --extended-regexp \
    '^(HTTP/[0-9.]+ 429|retry-after:|x-ratelimit-remaining: *0[[:space:]]*$)' "$work/headers.txt"; then
    echo rate-limit
  elif grep --quiet --extended-regexp '^HTTP/[0-9.]+ 403' "$work/headers.txt"; then
    echo permission
  else
    echo other
  fi
}

# Prints nothing where Pages is off or hidden from this token, and then base_url in lab.yaml stands.
pages_address() {
  : >"$work/headers.txt"
  api GET pages 2>/dev/null | jq --raw-output '.html_url // empty' && return
  grep --quiet --extended-regexp '^HTTP/[0-9.]+ 404' "$work/headers.txt" || [[ $(refusal) == permission ]]
}

# keep_comment MARKER FILE: edits the action's comment that starts with the marker, or adds one.
keep_comment() {
  local page comments id='' request=(POST "issues/$PULL_REQUEST/comments")
  for ((page = 1; ; page++)); do
    comments=$(api GET "issues/$PULL_REQUEST/comments?per_page=100&page=$page") || return
    id=$(jq --arg marker "$1" 'first(.[]
      | select(.user.login == "github-actions[bot]" and (.body | startswith($marker))) | .id)' <<<"$comments") || return
    [[ ! $id && $(jq length <<<"$comments") == 100 ]] || break
  done
  [[ ! $id ]] || request=(PATCH "issues/comments/$id")
  jq --null-input --arg marker "$1" --rawfile text "$2" '{body: ($marker + "\n" + $text)}' |
    api "${request[@]}" >/dev/null
}
