#!/bin/bash
# Tries the packages in dist/ in a clean Debian that has no Python, as an ordinary user.
# Usage, as root: tests/installed/check_install.sh WORK_FOLDER [MIRROR]
# The Debian root is kept in WORK_FOLDER for the next run, and the screenshots are left there.
set -euo pipefail

if [[ ${CHECK_INSTALL_ISOLATED:-} != 1 ]]; then
    # Private mounts, processes and display: they all end with this script.
    export CHECK_INSTALL_ISOLATED=1
    exec xvfb-run -a -s "-screen 0 1280x900x24" \
        unshare --mount --pid --fork --kill-child --mount-proc "$BASH" "$0" "$@"
fi

work=$(realpath -m "${1:?usage: check_install.sh WORK_FOLDER [MIRROR]}")
dist=$(realpath "$(dirname "$0")/../../dist")
root=$work/trial
saved=$root/home/player/.local/share/blackjack
# shellcheck source=/dev/null
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
# shellcheck disable=SC2016 # apt expands it
mirror=${2:-$(apt-get indextargets --format '$(REPO_URI)' "Release: $suite" | sed -n 1p)}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

wait_for() {
    for _ in {1..300}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

as_root() {
    env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive chroot "$root" "$@" \
        >>"$work/apt.log" 2>&1 || fail "$* (see $work/apt.log)"
}

as_player() {
    chroot --userspec=player:player "$root" env -i -C /home/player HOME=/home/player \
        PATH=/usr/bin LANG=C.UTF-8 XDG_RUNTIME_DIR=/run/player "$@"
}

on_x11() {
    as_player DISPLAY="$DISPLAY" XAUTHORITY=/run/player/Xauthority "$@" >>"$work/printed.log" 2>&1
}

find_window() { xdotool search --onlyvisible --name '^Blackjack'; }
no_window() { ! find_window; }
has_icon() { [[ $(xprop -id "$1" -f _NET_WM_ICON 32c _NET_WM_ICON) == *=* ]]; }

screenshot() {
    # The cards take a moment to land.
    sleep 2
    import -window root "$work/$1.png"
}

# Deals, asks for a hint and quits, in the window that is opening.
play() {
    wait_for find_window
    local window
    window=$(find_window)
    xprop -id "$window" WM_CLASS | grep -q '"blackjack", "blackjack"' || fail "wrong window class"
    wait_for has_icon "$window"
    xdotool windowactivate --sync "$window" key Return sleep 0.5 key Escape sleep 0.5 key t
    screenshot "$1"
    xdotool key ctrl+q
    wait_for no_window
    [[ ! -s $work/printed.log ]] || fail "the program printed: $(cat "$work/printed.log")"
    echo "ok $1"
}

mkdir -p "$work"
if [[ ! -d $work/clean ]]; then
    debootstrap --variant=minbase "$suite" "$work/unfinished" "$mirror" >"$work/debootstrap.log"
    mv "$work/unfinished" "$work/clean"
fi
rm -rf --one-file-system "$root" "$work/apt.log" "$work/printed.log"
cp -a "$work/clean" "$root"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
cp "$dist"/*.deb "$root/tmp/blackjack.deb"
cp "$dist"/*.tar.gz "$root/tmp/blackjack.tar.gz"
chmod a+r "$root"/tmp/blackjack.*
as_root useradd --create-home --user-group player
install -D "$XAUTHORITY" "$root/run/player/Xauthority"
as_root chown -R player: /run/player
chmod 700 "$root/run/player"
openbox >/dev/null 2>&1 &

as_root apt-get update
as_root apt-get install -y --no-install-recommends /tmp/blackjack.deb
on_x11 blackjack &
play command

as_player mkdir "Mes jeux préférés"
as_player tar -xf /tmp/blackjack.tar.gz -C "Mes jeux préférés"

# Installed only now, so that it cannot make up for a gap in Depends.
as_root apt-get install -y --no-install-recommends libglib2.0-bin
! compgen -G "$root/usr/*/*python*" >/dev/null || fail "Python was installed"
on_x11 gio launch /usr/share/applications/blackjack.desktop
play launcher

XDG_RUNTIME_DIR=$work weston --backend=x11-backend.so --use-pixman --no-config \
    --width=1240 --height=860 --socket="$root/run/player/wayland" >"$work/weston.log" 2>&1 &
compositor=$!
wait_for chmod a+w "$root/run/player/wayland"
as_player WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=client QT_QPA_PLATFORM=wayland \
    blackjack --table quick --data-dir wayland >"$work/wayland.log" 2>&1 &
game=$!
wait_for grep -q 'set_app_id("blackjack")' "$work/wayland.log"
wait_for grep -q 'attach(wl_buffer' "$work/wayland.log"
screenshot wayland
kill "$compositor"
wait "$game" || true
echo "ok wayland"

before=$(sha256sum "$saved/games.sqlite3")
as_root apt-get purge -y blackjack
[[ $(sha256sum "$saved/games.sqlite3") == "$before" ]] || fail "removal changed the saved games"
left=$(find "$root/usr" -iname '*blackjack*')
[[ -z $left ]] || fail "removal left $left"
echo "ok removal"

portable=("$root/home/player/Mes jeux préférés"/*/blackjack)
on_x11 "${portable[0]#"$root"}" &
play portable
