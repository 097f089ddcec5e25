"""Puts the licences of all that a bundle holds into its folder `koikoi-licences`."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|^ofl|^lgpl", re.IGNORECASE)


def collect(bundle: Path, own: Path) -> None:
    files = bundle / "koikoi-files"
    for owner, source in (
        ("koikoi", own),
        *_of_packages(files),
        *_of_python(files),
        *_of_system_libraries(files),
    ):
        (folder := bundle / "koikoi-licences" / owner).mkdir(parents=True, exist_ok=True)
        taken = (folder / source.name).exists()
        shutil.copy(source, folder / (f"{source.parent.name}-{source.name}" if taken else source.name))


def _of_packages(files: Path) -> Iterator[tuple[str, Path]]:
    for name in {"pyinstaller"} | {each.name for each in metadata.distributions(path=[str(files)])} - {
        "koikoi"
    }:
        for file in metadata.files(name) or ():
            if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc"):
                yield name, Path(str(file.locate()))


def _of_python(files: Path) -> Iterator[tuple[str, Path]]:
    for file in (
        *Path(sys.base_prefix).glob("LICENSE*"),
        *Path(sysconfig.get_path("stdlib")).glob("LICENSE*"),
    ):
        yield "python", file
    # conda's Python comes with its libraries as packages.
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any((files / Path(name).name).is_file() for name in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            yield from ((package["name"], file) for file in folder.rglob("*") if file.is_file())


def _of_system_libraries(files: Path) -> Iterator[tuple[str, Path]]:
    if shutil.which("dpkg"):
        libraries = [f"*/{each.name}" for each in files.glob("lib*.so*") if not each.is_symlink()]
        found = subprocess.run(["dpkg", "--search", *libraries], capture_output=True, text=True).stdout
        for package in {line.partition(":")[0] for line in found.splitlines()}:
            if (file := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, file
