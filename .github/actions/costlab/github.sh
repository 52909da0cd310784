# shellcheck shell=bash
# The few calls to GitHub's API that the tasks make.

# api METHOD PATH, with any JSON body on standard input. The path is within this repository.
api() {
  local body=()
  [[ $1 == GET ]] || body=(--header 'Content-Type: application/json' --data-binary @-)
  curl --fail --silent --show-error --max-time 60 --request "$1" "${body[@]}" \
    --header "Authorization: Bearer $GITHUB_TOKEN" --header 'Accept: application/vnd.github+json' \
    "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$2"
}

# Prints nothing where Pages is off, and then base_url in lab.yaml stands.
pages_address() {
  api GET pages 2>/dev/null | jq --raw-output '.html_url // empty' || true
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
