# shellcheck shell=bash disable=SC2154
# Imports today's prices, and keeps one pull request open with them.

refresh_prices() {
  local branch=costlab/refresh-prices bot='github-actions[bot]' open request=(POST pulls)
  if [[ ! $PRICES_URL ]]; then
    echo "::error::Set prices-url to the address of a gpurentalprices snapshot."
    return 2
  fi
  open=$(api GET "pulls?state=open&head=${GITHUB_REPOSITORY%%/*}:$branch" | jq '.[0].number // empty')
  if [[ $open ]]; then
    git fetch --quiet --depth=1 origin "$branch"
    if [[ $(git log -1 --format=%cn FETCH_HEAD) != "$bot" ]]; then
      echo "::warning::Pull request $open has been edited, so it is left alone. Merge or close it."
      return
    fi
    request=(PATCH "pulls/$open")
  fi

  curl --fail --silent --show-error --location --retry 3 --output "$work/latest.json" "$PRICES_URL"
  costlab import gpurentalprices "$work/latest.json" "--source=$SOURCE"
  git add -- "$SOURCE/data"
  if git diff --cached --quiet; then
    echo "No price has changed."
    return
  fi

  # The workflows of a pull request made with a workflow's token wait for approval, so it is reviewed here.
  if ! { lab check && write_review HEAD; }; then
    write_problems "The new prices leave the lab with errors"
  fi
  cat "$report" >>"$GITHUB_STEP_SUMMARY"
  git -c "user.name=$bot" -c "user.email=41898282+$bot@users.noreply.github.com" \
    commit --quiet --message "Refresh prices" --message "Imported from $PRICES_URL"
  git push --quiet --force origin "HEAD:refs/heads/$branch"
  if ! jq --null-input --arg head "$branch" --arg base "$GITHUB_REF_NAME" --rawfile body "$report" \
    '{title: "Refresh prices", head: $head, base: $base, body: $body}' | api "${request[@]}" >/dev/null; then
    local advice="Under Settings, Actions, allow workflows to create pull requests."
    [[ $(refusal) != rate-limit ]] || advice="GitHub's rate limit was reached; run the job again later."
    echo "::error::The prices are on $branch, but its pull request was refused. $advice"
    return 1
  fi
}
