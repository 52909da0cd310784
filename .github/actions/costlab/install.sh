#!/usr/bin/env bash
# Puts a `costlab` command on the PATH of later steps. The jar is named in a file and not in a
# repository variable, because GitHub gives no variables to pull requests from forks.
set -euo pipefail

pin=.github/costlab-jar
bin=$RUNNER_TEMP/costlab-bin
mkdir -p "$bin"

fail() {
  echo "::error title=No costlab::$1"
  exit 1
}

if [[ -f $pin ]]; then
  read -r place checksum _ < <(tr -d '\r' <"$pin") || true
  jar=$bin/costlab.jar
  if [[ $place =~ ^https?:// ]]; then
    [[ $checksum ]] || fail "Put the jar's SHA-256 after its address in $pin; sha256sum prints it."
    curl --fail --silent --show-error --location --retry 3 --output "$jar" "$place" ||
      fail "Could not download $place; correct the address in $pin."
  else
    cp -- "$place" "$jar" || fail "$pin names \"$place\", which is no address and no file; correct it."
  fi
  [[ ! $checksum || $(sha256sum <"$jar") == "${checksum,,}  -" ]] ||
    fail "The jar does not have the SHA-256 in $pin; check where it comes from, then update the file."
  # The launcher's code, which tunes Java, comes in the jar. Early jars lack it.
  launcher=META-INF/costlab/launch.sh
  if (cd "$bin" && jar -xf costlab.jar "$launcher" && [[ -f $launcher ]]) 2>/dev/null; then
    # shellcheck disable=SC2016 # The inner shell expands these.
    program=(sh -euc '. "$0"; launch "$@"' "$bin/$launcher" "$jar")
  else
    program=(java -XX:+UseSerialGC -jar "$jar")
  fi
elif [[ -f costlab && -f pom.xml ]]; then
  # This is costlab's own repository, whose launcher builds the jar.
  program=(sh "$PWD/costlab")
else
  fail "Create $pin, with one line: the address of costlab.jar and its SHA-256, or its path in this repository."
fi

printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${program[@]}")" >"$bin/costlab"
chmod +x "$bin/costlab"
echo "$bin" >>"$GITHUB_PATH"
