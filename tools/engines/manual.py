"""The commands and the code that an engine's page in the manual shows."""
import re
import shlex
import shutil
from pathlib import Path

from harness import ROOT, Failure, Harness, expect


def blocks_in(page: Path) -> list[tuple[str, str]]:
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def snippets(page: str, language: str) -> list[str]:
    """The blocks of docs/engines/PAGE.md in that language. The Chinese page must show the same."""
    english, chinese = ([code for tag, code in blocks_in(ROOT / folder / "engines" / f"{page}.md") if tag == language]
                        for folder in ("docs", "docs/zh_CN"))
    if not english:
        raise Failure(f"{page}.md shows no {language}")
    if english != chinese:
        raise Failure(f"the Chinese {page}.md shows other {language} than the English")
    return english


def follow_commands(harness: Harness, page: str) -> Path:
    """Runs the page's `graze` commands in a copy of the examples, and gives that folder."""
    folder = harness.new_folder("manual")
    shutil.copytree(ROOT / "resources" / "examples", folder, dirs_exist_ok=True)
    for line in "".join(snippets(page, "sh")).splitlines():
        if line.startswith("graze "):
            harness.graze(*shlex.split(line, comments=True)[1:], cwd=folder)
    return folder


def expect_output(page: str, index: int, printed: str) -> None:
    """A snippet must print the lines of the page's `text` block with this index, once or many times, and no others."""
    expect(f"what snippet {index + 1} of {page}.md prints", sorted(set(printed.splitlines())),
           sorted(snippets(page, "text")[index].splitlines()))
