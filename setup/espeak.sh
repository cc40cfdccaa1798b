# shellcheck shell=bash
# espeak-ng turns words into sounds for every voice. conda-forge lacks it, so it comes from the system.

unpacked_espeak=${tools:?}/espeak

system_has_espeak() {
    compgen -G '/usr/lib*/libespeak-ng.so.1' >/dev/null || compgen -G '/usr/*lib/*/libespeak-ng.so.1' >/dev/null ||
        [[ -e /usr/local/lib/libespeak-ng.so.1 ]]
}

install_system_espeak() {
    local as_root=()
    if ((EUID != 0)); then
        sudo -n true 2>/dev/null || return 1
        as_root=(sudo -n)
    fi
    say "installing espeak-ng with the system's package manager"
    if command -v apt-get >/dev/null; then
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends espeak-ng
    elif command -v dnf >/dev/null; then
        "${as_root[@]}" dnf install -y -q espeak-ng
    elif command -v pacman >/dev/null; then
        "${as_root[@]}" pacman -S --noconfirm espeak-ng
    else
        return 1
    fi
}

# Without root, apt can still fetch the system's packages into a folder of the user's.
unpack_espeak() {
    command -v apt-get >/dev/null || return 1
    say "unpacking the system's espeak-ng packages into $unpacked_espeak"
    local work package status=0
    mkdir -p "$tools" && work=$(mktemp -d "$tools/espeak-XXXXXX") || return 1
    mkdir -p "$work/lists/partial" "$work/archives/partial"
    local apt=(apt-get -qq -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o Debug::NoLocking=1)
    if "${apt[@]}" update && "${apt[@]}" install -y --download-only --no-install-recommends libespeak-ng1; then
        for package in "$work"/archives/*.deb; do dpkg-deb --extract "$package" "$work/root" || status=1; done
        ((status != 0)) || mv -T "$work/root" "$unpacked_espeak" || status=1
    else
        status=1
    fi
    rm -rf "$work"
    return "$status"
}

provide_espeak() {
    if [[ -n ${REELWRIGHT_ESPEAK_ROOT-} ]] || system_has_espeak; then return; fi
    if [[ ! -d $unpacked_espeak ]]; then
        if install_system_espeak </dev/null >&2; then return; fi
        unpack_espeak </dev/null >&2 || give_up "install espeak-ng with your system's package manager, then try again"
    fi
    export REELWRIGHT_ESPEAK_ROOT=$unpacked_espeak
}
