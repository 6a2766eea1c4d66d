"""The manual against the config and the code that it describes."""

import re
import tomllib
from fnmatch import fnmatch
from pathlib import Path

import pytest
import yaml
from hydra import compose, initialize_config_dir
from hydra.core.global_hydra import GlobalHydra
from omegaconf import OmegaConf

from punct_lightning.cli.main import main
from punct_lightning.experiment import CONF_DIR
from punct_lightning.experiment.config import compose_config

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
GROUPS = {path.parent.relative_to(CONF_DIR).as_posix() for path in CONF_DIR.glob("*/**/*.yaml")}


def table(page, heading):
    """For each row of the section's table, what each cell has in backticks."""
    section = (ROOT / "docs" / page).read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1:] for line in section.splitlines() if line.startswith("| `")]
    return [[re.findall(r"`(.+?)`", cell) for cell in row] for row in rows]


def leaves(settings, prefix=""):
    for name, value in settings.items():
        if f"{prefix}{name}".replace(".", "/") not in GROUPS:
            yield from leaves(value, f"{name}.") if isinstance(value, dict) else [(prefix + name, value)]


def test_the_reference_has_every_group_with_its_default_and_its_choices():
    rows = table("configuration.md", "Groups")
    assert {group for (group,), *_ in rows} == GROUPS
    with initialize_config_dir(str(CONF_DIR), version_base="1.3"):
        chosen = compose("train", return_hydra_config=True).hydra.runtime.choices
        known = {group: GlobalHydra.instance().config_loader().get_group_options(group) for group in GROUPS}
    for (group,), (default,), patterns, *_ in rows:
        assert yaml.safe_load(default) == chosen[group]
        for path in (CONF_DIR / group).glob("[!_]*.yaml"):
            assert any(fnmatch(path.stem, pattern) for pattern in patterns), f"add {group}={path.stem}"
        # That one comes with an extra.
        for pattern in set(patterns) - {"optuna"}:
            assert any(fnmatch(name, pattern) for name in known[group]), f"remove {group}={pattern}"


def test_the_reference_has_every_top_level_setting_with_its_default():
    documented = {
        name: yaml.safe_load(value) for (name,), (value,), *_ in table("configuration.md", "Settings")
    }
    assert documented == dict(leaves(OmegaConf.to_container(compose_config())))


def test_the_architecture_has_the_packages_in_the_order_that_is_enforced():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    documented = [name for names, *_ in table("architecture.md", "Packages") for name in names]
    assert documented == re.findall(r"\w+", " ".join(contracts[0]["layers"]))


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    return {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        for title in re.findall(r"(?m)^#+ (.+)", prose)
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!\w+://)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_references_experiment_composes(tmp_path, capsys):
    (example,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/configuration.md").read_text(), re.DOTALL)
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment" / "talks.yaml").write_text(example)
    main(["train", "--config-dir", str(tmp_path), "experiment=talks", "--cfg", "job", "--resolve"])
    config = yaml.safe_load(capsys.readouterr().out)
    assert (config["model"]["order"], config["strategy"]["name"]) == (3, "punctuate")


@pytest.mark.parametrize("page", ["architecture.md", "new-models.md"])
def test_the_modules_that_a_page_names_exist(page):
    modules = list((ROOT / "punct_lightning").rglob("*.py"))
    for name in re.findall(r"`([\w/]+\.py)`", (ROOT / "docs" / page).read_text()):
        assert any(module.match(name) for module in modules), name
