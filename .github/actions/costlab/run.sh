#!/usr/bin/env bash
# Runs one of the action's tasks, from the root of the repository.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
# shellcheck source-path=SCRIPTDIR
source "$here/lab.sh"
source "$here/github.sh"
source "$here/refresh-prices.sh"

review() {
  local status=0
  if build; then
    # A pull request is checked out merged, so its first parent is the branch that it would join.
    write_review HEAD^1 ${FAIL_ABOVE:+"--fail-above=$FAIL_ABOVE"} || status=$?
  else
    status=$?
  fi
  # Exit code 3 is a passed limit, which the review itself explains.
  ((status == 0 || status == 3)) || write_problems "The lab could not be reviewed"
  cat "$report" >>"$GITHUB_STEP_SUMMARY"
  keep_comment "<!-- costlab review of $SOURCE -->" "$report" || case $(refusal) in
    rate-limit) echo "::warning::No comment was written, as GitHub's rate limit was reached. Run the job again later; the review is in its summary." ;;
    permission) echo "::notice::No comment was written, as is usual for a fork. The review is in the job's summary." ;;
    *) echo "::warning::No comment was written, as GitHub's API failed. The review is in the job's summary." ;;
  esac
  return "$status"
}

freshness() {
  lab check --as-of today --strict && return
  write_problems "The lab fails today's check"
  cat "$report" >>"$GITHUB_STEP_SUMMARY"
  return 1
}

case $TASK in
  review) review ;;
  pages) build ;;
  freshness) freshness ;;
  refresh-prices) refresh_prices ;;
  *)
    echo "::error::Unknown task \"$TASK\"; use review, pages, freshness or refresh-prices."
    exit 2
    ;;
esac
