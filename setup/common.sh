# shellcheck shell=bash
# Shared by ./run and .ci/run: messages, and environments from conda-forge.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/reelwright

say() { printf 'reelwright: %s\n' "$*" >&2; }

# 5 is the program's own code for a run that the machine has blocked.
give_up() {
    say "$*"
    exit 5
}

download() {
    if command -v curl >/dev/null; then
        curl --fail --location --silent --show-error --output "$2" "$1"
    else
        wget --quiet --output-document "$2" "$1"
    fi
}

find_conda() {
    command -v micromamba || command -v mamba || command -v conda || fetch_micromamba
}

fetch_micromamba() {
    local program=$tools/micromamba platform url
    if [[ ! -x $program ]]; then
        case $(uname -sm) in
        "Linux x86_64") platform=linux-64 ;;
        "Linux aarch64") platform=linux-aarch64 ;;
        *) give_up "only Linux is supported, and this is $(uname -sm)" ;;
        esac
        url=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-$platform
        say "downloading micromamba from its makers"
        if ! download "$url" "$program.new" || ! download "$url.sha256" "$program.sha256"; then
            give_up "cannot download $url; put micromamba, mamba or conda on the PATH"
        fi
        [[ $(sha256sum <"$program.new" | cut -c1-64) == "$(cut -c1-64 "$program.sha256")" ]] ||
            give_up "the download of $url is damaged; try again"
        chmod +x "$program.new"
        mv "$program.new" "$program"
    fi
    echo "$program"
}

# use_environment FILE WHAT: installs the environment that FILE lists, unless it is there, and puts it
# on the PATH. Its folder is named by the list, so checkouts of different versions do not disturb each other.
use_environment() {
    local prefix
    prefix=$tools/env-$(cksum <"$1" | cut -d' ' -f1)
    [[ -f $prefix/complete ]] || install_environment "$1" "$2" "$prefix" </dev/null >&2
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}

install_environment() (
    [[ $3 != *[[:space:]\'\"]* ]] ||
        give_up "conda's tools cannot live in $tools; set XDG_CACHE_HOME to a folder with no space or quote in its path"
    mkdir -p "$tools"
    exec 8>"$3.lock"
    flock 8
    [[ ! -f $3/complete ]] || exit 0
    conda=$(find_conda)
    say "installing $2 from conda-forge into $3"
    rm -rf "$3"
    [[ $conda != */micromamba ]] || export MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$tools/mamba}
    # Unlike the others, mamba overlooks an organisation's own certificate authorities.
    [[ -z ${SSL_CERT_FILE-} ]] || export MAMBA_SSL_VERIFY=${MAMBA_SSL_VERIFY:-$SSL_CERT_FILE}
    # conda adds its default channels to the file's, so those are made conda-forge too.
    export CONDA_DEFAULT_CHANNELS=conda-forge CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true
    "$conda" env create --quiet --prefix "$3" --file "$1" || give_up "$conda could not install $1"
    touch "$3/complete"
)
