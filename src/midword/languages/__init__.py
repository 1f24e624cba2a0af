"""Each language's own rules, as data. Another language is another folder like `en`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent
# libyaml reads a grammar ten times as fast. PyYAML's wheels have it; a build from source may not.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


@cache
def language_data(code: str, name: str) -> dict[str, Any]:
    """One of a language's files, with every value as text; empty where the language has none."""
    # Looked up among the folders, since the code comes from a user's file.
    paths = {path.parent.name: path for path in _FOLDER.glob(f"*/{name}.yml")}
    if code not in paths:
        return {}
    data: dict[str, Any] = yaml.load(paths[code].read_text(encoding="utf-8"), _LOADER)
    return data
