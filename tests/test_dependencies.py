"""A new release of a library must not reach anyone before it has been tested."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
GROUPS = [PROJECT["project"]["dependencies"], *PROJECT["project"]["optional-dependencies"].values()]
DECLARED = [Requirement(line) for group in GROUPS for line in group]
BUILDING = [Requirement(line) for line in PROJECT["build-system"]["requires"]]
LINES = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]
ONLY_DATA = {"tzdata"}


@pytest.mark.parametrize("requirement", DECLARED + BUILDING, ids=lambda it: it.name)
def test_every_dependency_is_bounded_at_both_ends(requirement):
    operators = {bound.operator for bound in requirement.specifier}
    assert operators & {"==", ">="}
    assert operators & {"==", "<"} or requirement.name in ONLY_DATA


@pytest.mark.parametrize("requirement", DECLARED, ids=lambda it: it.name)
def test_every_dependency_is_pinned_within_its_bounds(requirement):
    name = canonicalize_name(requirement.name)
    pinned = [bound.version for pin in PINS if pin.name == name for bound in pin.specifier]
    assert pinned, "run `make constraints`"
    assert all(version in requirement.specifier for version in pinned), "run `make constraints`"


def test_the_pins_are_exact_versions_and_name_no_address():
    assert {bound.operator for pin in PINS for bound in pin.specifier} == {"=="}
    assert [line for line in LINES if "/" in line] == []


@pytest.mark.parametrize("name", ["Makefile", "Dockerfile"])
def test_the_project_is_installed_from_the_pins(name):
    installs = re.findall(r'(?<!uv )pip install (?!.*"uv>).*', (ROOT / name).read_text(encoding="utf-8"))
    assert installs
    assert [line for line in installs if "constraints.txt" not in line] == []
