"""What the operator can set.

`load_settings()` reads the environment and `.env`. `Settings(...)` reads neither, so that the demo and the
tests can never pick up a real token or database.
"""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from bot.settings.env_file import EnvFileError, read_env_file

PREFIX = "NOCTURNE_"
ENV_FILE = Path(".env")
MAX_SHARDS = 4096

# What comes along with a pasted token: quotes, invisible marks, a terminal's paste brackets, a name.
_AROUND_TOKEN = re.compile("[\"'`«»“”„‘’\u200b\u200e\u200f\u2060\ufeff]|\x1b\\[20[01]~")
_BEFORE_TOKEN = re.compile(r"^(?:\w*token\s*=\s*)?(?:bot\s+)?", re.IGNORECASE)
_Folder = Annotated[Path, AfterValidator(lambda path: Path(os.path.expanduser(path)))]  # noqa: PTH111
_lower = BeforeValidator(lambda value: str(value).lower())


class SettingsError(Exception):
    """Says which setting is wrong and how to mend it, without its value."""


class Address(NamedTuple):
    host: str
    port: int


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    token: SecretStr | None = None
    data_dir: _Folder = Path("data")
    database_url: str | None = Field(default=None, repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    music_dir: _Folder | None = None
    shard_count: int | None = Field(default=None, ge=1, le=MAX_SHARDS)
    shard_ids: list[int] | None = None
    requests_per_second: int = Field(default=50, ge=1)
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _lower] = "info"
    log_format: Annotated[Literal["text", "json"], _lower] = "text"
    monitor_address: Address | None = None
    retention_days: int = Field(default=30, ge=0, le=36500)

    @property
    def themes_dir(self) -> Path:
        return self.data_dir / "themes"

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        token = _BEFORE_TOKEN.sub("", _AROUND_TOKEN.sub("", value).strip()).strip()
        if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
            raise ValueError("a token has only Latin letters, digits, dots and dashes; copy it again")
        return token

    @field_validator("database_url")
    @classmethod
    def _postgres_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        try:
            parts = urlsplit(url)
            valid = parts.scheme in ("postgres", "postgresql") and parts.port != 0 and len(parts.path) > 1
        except ValueError:
            valid = False
        if not valid:
            raise ValueError(
                "write postgresql://user:password@host:5432/database, with signs in the password "
                "percent-encoded, or leave it unset for SQLite"
            )
        return url

    @field_validator("api_url", "gateway_url")
    @classmethod
    def _proxy_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        scheme = "http" if info.field_name == "api_url" else "ws"
        if not re.fullmatch(rf"(?i){scheme}s?://[^\s/]+\S*", url):
            raise ValueError(f"write an address that starts with {scheme}:// or {scheme}s://")
        return url.rstrip("/")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _shard_list(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        shards: set[int] = set()
        spaced = " ".join(value.strip("[] ,").split())
        for part in dict.fromkeys(re.split(r"[ ,;]+", re.sub(r" ?[-–] ?", "-", spaced))):
            span = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
            if span is None or int(span[1]) > int(span[2] or span[1]):
                raise ValueError("write numbers or ranges, such as 0,1 or 0-3")
            shards.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return sorted(shards)

    @field_validator("monitor_address", mode="before")
    @classmethod
    def _host_and_port(cls, value: Any) -> Any:
        if not isinstance(value, str | int):
            return value
        host, _, port = str(value).rpartition(":")
        if not port.isdecimal() or not 0 < int(port) < 65536 or "/" in host:
            raise ValueError("write a port, such as 9108, or host:port")
        return Address(host.strip("[]") or "127.0.0.1", int(port))

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is not None and max(self.shard_ids, default=0) >= (self.shard_count or 0):
            raise ValueError(f"{PREFIX}SHARD_IDS needs a {PREFIX}SHARD_COUNT above its highest number")
        return self


_FIELDS = {PREFIX + field.upper(): field for field in Settings.model_fields}


def load_settings(env_file: Path = ENV_FILE, environ: Mapping[str, str] = os.environ) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    misnamed = env_file.with_name(f"{env_file.name}.txt")
    if misnamed.is_file() and not env_file.exists():
        raise SettingsError(f"Rename {misnamed} to {env_file}: an editor added the .txt, so it is not read.")
    try:
        saved = read_env_file(env_file)
    except EnvFileError as error:
        raise SettingsError(str(error)) from None
    for name in saved:
        if name.startswith(PREFIX) and name not in _FIELDS:
            nearest = difflib.get_close_matches(name, _FIELDS, n=1, cutoff=0)[0]
            raise SettingsError(f"{env_file}: there is no setting {name}. Did you mean {nearest}?")
    return check_settings(_by_field(saved) | _by_field(environ))


def check_settings(values: Mapping[str, object]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            name = f"{PREFIX}{problem['loc'][0]}: ".upper() if problem["loc"] else ""
            problems.append(f"{name}{problem['msg'].removeprefix('Value error, ')}.")
        raise SettingsError("\n".join(problems)) from None


def _by_field(source: Mapping[str, str]) -> dict[str, str]:
    given = {name.upper(): value.strip() for name, value in source.items() if value.strip()}
    names = {"DISCORD_TOKEN": "token"} | _FIELDS
    return {field: given[name] for name, field in names.items() if name in given}
