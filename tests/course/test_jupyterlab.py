"""nbgrader's part of JupyterLab, as Jupyter's own readers of settings find it."""

import json
import sys

import pytest
from jupyter_core.paths import jupyter_config_path
from jupyter_server.extension.config import ExtensionConfigManager
from jupyterlab_server.config import get_static_page_config

from ttt.course import jupyterlab

FORMGRADER = "nbgrader.server_extensions.formgrader"


@pytest.mark.parametrize(("environment", "is_on"), [(".venv-run", False), ("teachers-own", True)])
def test_nbgrader_is_off_only_in_the_environment_that_the_tests_put_it_in(
    tmp_path, monkeypatch, environment, is_on
):
    installed = tmp_path / "installed/jupyter_server_config.d"
    installed.mkdir(parents=True)
    settings = {"ServerApp": {"jpserver_extensions": {FORMGRADER: True}}}
    (installed / "nbgrader.json").write_text(json.dumps(settings))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(installed.parent))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / environment))

    for name, value in jupyterlab._without_nbgrader(tmp_path / "config").items():
        monkeypatch.setenv(name, value)

    server = ExtensionConfigManager(read_config_path=jupyter_config_path())
    assert server.get_jpserver_extensions()[FORMGRADER] is is_on
    hidden = get_static_page_config(level="all").get("disabledExtensions", {})
    assert ("@jupyter/nbgrader" not in hidden) is is_on
