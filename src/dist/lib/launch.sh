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

# launch JAR ARGUMENT...
launch() {
  # The serial collector needs the least memory, but Java refuses to start with two.
  case "${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-}" in
    *-XX:+Use*GC*) collector= ;;
    *) collector=-XX:+UseSerialGC ;;
  esac
  # Java's optimising compiler repays its own work only in a lab of thousands of files.
  compiler=-XX:TieredStopAtLevel=1
  program=$1
  shift
  if is_long_run "$@"; then compiler=; fi
  # Huge pages are quicker, but Java complains if it asks for them where Linux has none.
  case $(cat /sys/kernel/mm/transparent_hugepage/enabled 2>/dev/null) in
    *"[madvise]"*) pages=-XX:+UseTransparentHugePages ;;
    *) pages= ;;
  esac
  set -f
  # Java's own warnings would go to standard output, and so into a redirected report.
  # shellcheck disable=SC2086 # JAVA_OPTS holds several options.
  exec "$java" -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr \
    -XX:MetaspaceSize=128m $collector $compiler $pages ${JAVA_OPTS:-} -jar "$program" "$@"
}
