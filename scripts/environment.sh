# Sourced by scripts/start and scripts/test, with $root set to the checkout.

venv="$root/.venv"

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "Spyroom needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
    exit 1
}

# Installs a lock file and Spyroom itself into .venv, unless that is already done for this lock and folder.
install_locked() {
    stamp="$venv/$1.installed"
    wanted="$root $(cat "$root/$1" "$root/pyproject.toml" | cksum)"
    if [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Installing $1 into $venv" >&2
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        find_python
        "$python" -m venv "$venv" >&2
    fi
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --requirement "$root/$1" --editable "$root" >&2
    echo "$wanted" >"$stamp"
}
