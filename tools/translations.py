#!/usr/bin/env python3
"""Brings translations/graze_*.ts up to date with the code, and lists what is not yet translated."""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("en", "zh_CN", "zh_TW")


def qt_tool(name: str) -> str:
    return shutil.which(name, path="/usr/lib/qt6/bin") or shutil.which(f"{name}-qt6") or name


def sources() -> list[str]:
    files = [file for top in ("core/include", "core/src", "app") for file in (ROOT / top).rglob("*")
             if file.suffix in (".cpp", ".h")]
    files = [file for file in files if not {"tests", "bench"} & set(file.relative_to(ROOT).parts)]
    worded = re.compile(r"GRAZE_TEXT|QT_TR|\b(tr|translate)\(")
    return sorted(str(file) for file in files if worded.search(file.read_text("utf-8")))


def update(catalog: Path, language: str) -> None:
    """English has only plurals: everything else is already in the code."""
    subprocess.run(
        [qt_tool("lupdate"), "-silent", "-locations", "none", "-no-obsolete", "-I", str(ROOT / "app"),
         "-tr-function-alias", "QT_TRANSLATE_NOOP+=GRAZE_TEXT", *(["-pluralonly"] if language == "en" else []),
         "-source-language", "en", "-target-language", language, *sources(), "-ts", str(catalog)], check=True)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%\d", text))


def faults(catalog: Path) -> list[str]:
    found = []
    for context in ElementTree.parse(catalog).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            where = f"{catalog.name}: {context.findtext('name')}: {source!r}"
            forms = [form.text or "" for form in message.iter("numerusform")] or [message.findtext("translation", "")]
            if message.find("translation[@type='unfinished']") is not None or not all(forms):
                found.append(f"{where} is unfinished")
            elif any(placeholders(form) != placeholders(source) for form in forms):
                found.append(f"{where} has other placeholders than its translation")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="work on copies, and fail if anything is listed")
    check = parser.parse_args().check
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        for language in LANGUAGES:
            catalog = ROOT / "translations" / f"graze_{language}.ts"
            if check:
                catalog = Path(shutil.copy(catalog, scratch))
            update(catalog, language)
            found += faults(catalog)
    print("\n".join(found) or "The translations are complete.")
    return 1 if check and found else 0


if __name__ == "__main__":
    sys.exit(main())
