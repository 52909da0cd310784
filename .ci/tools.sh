# shellcheck shell=bash
# Installs what the checks need and the machine lacks, outside the project.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/costlab

# debian_tool COMMAND PACKAGE...
debian_tool() {
  command -v "$1" >/dev/null && return
  shift
  if ((EUID != 0)); then
    echo "Install these first: sudo apt-get install $*" >&2
    exit 1
  fi
  [ -n "${packages_listed:-}" ] || apt-get update -qq
  packages_listed=yes
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# conda_tools COMMAND...
conda_tools() {
  PATH=$PATH:$cache/conda/bin
  type "$@" >/dev/null 2>&1 && return
  if ! command -v micromamba >/dev/null; then
    echo "Install these first, or micromamba to fetch them: $*" >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$cache/conda" --channel conda-forge "$@"
}

# The systems in which DocumentationHostsIT builds fragments.
documentation_systems() {
  debian_tool mkdocs mkdocs python3-pymdownx
  debian_tool sphinx-build python3-sphinx python3-myst-parser
  debian_tool asciidoctor asciidoctor
  debian_tool cmark-gfm cmark-gfm
  export COSTLAB_MDX_FOLDER=$cache/mdx
  mkdir -p "$COSTLAB_MDX_FOLDER"
  npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$COSTLAB_MDX_FOLDER" \
    @mdx-js/mdx@3 remark-gfm@4 remark-math@6 remark-directive@3 react@19 react-dom@19
}
