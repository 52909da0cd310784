# shellcheck shell=sh
# What the installed launcher and the checkout's share: finding Java, and starting it.

fail() {
  echo "costlab: $1" >&2
  exit 4
}

if [ -n "${JAVA_HOME:-}" ]; then
  java=$JAVA_HOME/bin/java
  [ -x "$java" ] || fail "JAVA_HOME is \"$JAVA_HOME\", which has no bin/java; correct it or unset it"
else
  java=$(command -v java) || fail "Java is missing; install Java 17 or newer, or set JAVA_HOME"
fi

# Asking Java itself would take as long as a small run.
release=$(dirname -- "$(readlink -f -- "$java")")/../release
case $(grep '^JAVA_VERSION=' "$release" 2>/dev/null) in
  *=\"[19][.\"]* | *=\"1[0-6][.\"]*) fail "$java is too old; install Java 17 or newer, or set JAVA_HOME" ;;
esac

# Except on macOS, Java reads file names by the locale, and the C locale has no "é".
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ] && [ "$(uname)" != Darwin ]; then
  export LC_ALL=C.UTF-8
fi

# is_long_run ARGUMENT...
is_long_run() {
  lab=. previous=
  for argument; do
    case $previous=$argument in
      =calibrate) return 0 ;;
      --source=*) lab=$argument ;;
      *=--source=*) lab=${argument#*=} ;;
    esac
    previous=$argument
  done
  [ "$( (CDPATH='' cd -- "$lab" && find data/scenarios -type f) 2>/dev/null | head -n 2500 | wc -l)" -ge 2500 ]
}

# Java loads classes sooner from an archive, which suits only the Java and the jar that made it,
# down to the jar's path and time.
# find_archive JAR: sets $archive, and fails if that is missing.
find_archive() {
  made_by=$({ echo "$1"; date -u -r "$1" +%s; cat -- "$1" "$release"; } 2>/dev/null | cksum)
  archive=${1%.jar}-${made_by%% *}.jsa
  [ -e "$archive" ]
}

# make_archive JAR: fills $archive with the classes that a new lab's build loads. If Java cannot,
# the file is left empty, so that later runs do not try again.
make_archive() (
  work=$(mktemp -d "${1%.jar}.XXXXXX" 2>/dev/null) || exit 0
  trap 'rm -rf "$work"' EXIT
  trap 'exit 4' HUP INT TERM
  echo "Preparing costlab to start faster (once)..." >&2
  {
    "$java" -XX:TieredStopAtLevel=1 -jar "$1" init "$work/lab" &&
      "$java" -XX:TieredStopAtLevel=1 "-XX:ArchiveClassesAtExit=$work/classes" \
        -jar "$1" build --source "$work/lab"
  } </dev/null >/dev/null 2>&1 || rm -f "$work/classes"
  touch "$work/classes"
  # In a shared folder, an old archive may be another user's.
  rm -f "${1%.jar}"-*.jsa 2>/dev/null || :
  mv -f "$work/classes" "$archive"
)

# launch JAR ARGUMENT...
launch() {
  program=$1
  shift
  # The serial collector needs the least memory, but Java refuses to start with two.
  case "${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-}" in
    *-XX:+Use*GC*) collector= ;;
    *) collector=-XX:+UseSerialGC ;;
  esac
  # Java's optimising compiler repays its own work only in a lab of thousands of files, and then
  # only if it inlines little: at its usual limits it takes a quarter of two cores for a minute.
  compiler='-XX:MaxInlineLevel=3 -XX:FreqInlineSize=60 -XX:InlineSmallCode=600'
  is_long_run "$@" || compiler="$compiler -XX:TieredStopAtLevel=1"
  # Huge pages are quicker, but Java complains if it asks for them where Linux has none.
  case $(cat /sys/kernel/mm/transparent_hugepage/enabled 2>/dev/null) in
    *"[madvise]"*) pages=-XX:+UseTransparentHugePages ;;
    *) pages= ;;
  esac
  # A script or a CI job may run only once, so only a person at a terminal waits for the archive.
  find_archive "$program" || [ ! -t 2 ] || make_archive "$program"
  set -- -jar "$program" "$@"
  [ ! -s "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" "$@"
  set -f
  # Java's own warnings would go to standard output, and so into a redirected report.
  # shellcheck disable=SC2086 # JAVA_OPTS holds several options.
  exec "$java" -XX:+DisplayVMOutputToStderr -Xlog:disable '-Xlog:all=warning,cds*=off:stderr' \
    -XX:MetaspaceSize=128m $collector $compiler $pages ${JAVA_OPTS:-} "$@"
}
