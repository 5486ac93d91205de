"""Tries the sandbox and each language for real, and says how to mend what fails."""

import platform
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from sandbox.errors import SandboxError
from sandbox.execution.installation import installation_of
from sandbox.isolation import pool
from sandbox.isolation.blueprint import Blueprint
from sandbox.isolation.system_programs import find_program, run_tool
from sandbox.languages import LANGUAGES, Language

_OLDEST_BUBBLEWRAP = (0, 8)
# Before it, the limit on processes counts all of a user's, and not one sandbox's.
_OLDEST_KERNEL = (5, 14)
_SANDBOX_PACKAGES = ("bubblewrap", "libseccomp2", "util-linux")
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")


@dataclass(frozen=True)
class Finding:
    """`packages` are the Debian packages whose installation may mend a failure."""

    name: str
    ok: bool
    detail: str
    remedy: str = ""
    packages: tuple[str, ...] = ()


def _install(name: str, reason: str, packages: tuple[str, ...]) -> Finding:
    remedy = f"Run `ladder doctor --fix`, or `sudo apt-get install {' '.join(packages)}`."
    return Finding(name, False, reason, remedy, packages)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


def check_sandbox() -> Finding:
    if _numbers(platform.release()) < _OLDEST_KERNEL:
        remedy = "Use Linux 5.14 or later, as in Debian 12 and Ubuntu 24.04."
        return Finding("sandbox", False, f"Linux {platform.release()} is too old", remedy)
    try:
        version = run_tool(find_program("bwrap", "LADDER_BUBBLEWRAP"), "--version")
        shell = find_program("bash")
    except SandboxError as error:
        return _install("sandbox", str(error), _SANDBOX_PACKAGES)
    if _numbers(version) < _OLDEST_BUBBLEWRAP:
        remedy = "Install bubblewrap 0.8 or later, as in Debian 12 and Ubuntu 24.04."
        return Finding("sandbox", False, f"{version} is too old", remedy)

    greet = 'echo R0000000000 >&"$0"; read -r <&"$0"'
    try:
        sandbox = pool.take(Blueprint("a trial", (str(shell), "-c", greet), 64, visible=(shell,)))
    except SandboxError as error:
        if "not installed" in str(error) or "libseccomp" in str(error):
            return _install("sandbox", str(error), _SANDBOX_PACKAGES)
        return Finding("sandbox", False, str(error), _namespace_remedy())
    pool.discard(sandbox)
    if sandbox.group:
        accounting = f"cgroup v{sandbox.group.version}"
    else:
        accounting = "process clocks and memory polling (no writable cgroup)"
    return Finding("sandbox", True, f"{version}; accounting by {accounting}")


def _namespace_remedy() -> str:
    if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1":
        return (
            "AppArmor keeps bubblewrap from making user namespaces. `scripts/setup` installs a "
            "profile that lets it: scripts/bubblewrap.apparmor."
        )
    return (
        "Bubblewrap must be able to make user namespaces. On a host, set the sysctls "
        "user.max_user_namespaces above 0 and kernel.unprivileged_userns_clone to 1. In a "
        "container, relax its seccomp and AppArmor profiles as docker-compose.yml does."
    )


def check_language(language: Language) -> Finding:
    """Builds the language's driver if need be. When all is well, `detail` is its version."""
    try:
        installation_of(language).verify(even_if_unchanged=True)
        return Finding(language.name, True, language.version())
    except SandboxError as error:
        return _install(language.name, str(error), language.system_packages)


def check_languages() -> dict[str, Finding]:
    """Checks them all at once. Afterwards this process has no sandbox running."""
    try:
        with ThreadPoolExecutor(len(LANGUAGES)) as threads:
            findings = threads.map(check_language, LANGUAGES.values())
            return {finding.name: finding for finding in findings}
    finally:
        pool.shut_down()
