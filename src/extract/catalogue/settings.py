"""Loads `sources/settings.yaml`."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from extract.domain.errors import CatalogueError
from extract.domain.settings import Settings


def load_settings(sources: Path) -> Settings:
    path = next((path for name in ("settings.yaml", "settings.yml") if (path := sources / name).exists()), None)
    try:
        return Settings.model_validate((yaml.safe_load(path.read_bytes()) if path else None) or {})
    except yaml.YAMLError as error:
        raise CatalogueError(f"{path}: not valid YAML") from error
    except ValidationError as error:
        fault = error.errors()[0]
        known = ", ".join(Settings.model_fields)
        raise CatalogueError(f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']} (known: {known})") from error
