import pytest

from executor.processes.environment import inheritable
from executor.settings import load
from tests.rig.box import refusal

TOKEN = "0123456789abcdef"
WORK = {"work__api": "Forgejo", "work__url": "https://Git.example.org:8443/Code/api/v1/", "work__token": TOKEN}


def loaded(tmp_path, ambient=(), **forges):
    variables = {f"EXECUTOR_FORGES__{name.upper()}": value for name, value in forges.items()}
    return load(None, {"HOME": str(tmp_path), **dict(ambient), **variables})


@pytest.mark.parametrize(
    ("given", "site", "api", "graphql"),
    [
        ("", "https://github.com", "https://api.github.com", "https://api.github.com/graphql"),
        ("https://api.github.com/", "https://github.com", "https://api.github.com", "https://api.github.com/graphql"),
        ("https://a.ghe.com", "https://a.ghe.com", "https://api.a.ghe.com", "https://api.a.ghe.com/graphql"),
        ("https://A.test:443/api/v3", "https://a.test", "https://a.test/api/v3", "https://a.test/api/graphql"),
    ],
)
def test_each_kind_of_github_has_its_api_found(tmp_path, given, site, api, graphql):
    forge = loaded(tmp_path, github__url=given).forges["github"]
    assert (forge.url, forge.api_url, forge.graphql_url) == (site, api, graphql)


def test_ambient_tokens_serve_github_com_alone_and_all_tokens_are_masked(tmp_path):
    ambient = {"GITHUB_TOKEN": "the-second", "GH_TOKEN": "the-first"}
    config = loaded(tmp_path, ambient, **WORK)
    assert config.forges["github"].token.get_secret_value() == "the-first"
    assert config.forges["work"].api_url == "https://git.example.org:8443/Code/api/v1"
    assert config.masker.remove(f"the-first the-second {TOKEN}") == "[masked] [masked] [masked]"
    assert config.warnings == ()
    assert loaded(tmp_path, ambient, github__url="https://a.test").forges["github"].token is None
    assert not loaded(tmp_path, ambient, github__token=TOKEN).forges["github"].has_ambient_token
    assert loaded(tmp_path, {"GH_TOKEN": "né"}).forges["github"].token is None


@pytest.mark.parametrize(
    ("forges", "words"),
    [
        ({"a__token": TOKEN}, "EXECUTOR_FORGES__A__URL is not set"),
        ({"a__url": "https://a.test"}, "EXECUTOR_FORGES__A__API is not set"),
        ({"a__url": "https://a.test", "a__api": "gitlab"}, "EXECUTOR_FORGES__A__API (environment)"),
        ({"gitea__url": f"https://me:{TOKEN}@a.test"}, "no name or password"),
        ({"gitea__url": "a.test"}, "starts with http"),
        ({"github__api": "gitea"}, "set EXECUTOR_FORGES__GITHUB__URL"),
        ({"gitea__url": "https://a.test", "forgejo__url": "https://a.test/"}, "both at https://a.test"),
        ({"github__token": f"“{TOKEN}”"}, "copy the key again"),
    ],
)
def test_forge_that_will_not_do_is_refused_with_the_variable(tmp_path, forges, words):
    message = refusal(loaded, tmp_path, **forges).message
    assert words in message and TOKEN not in message


def test_every_usual_spelling_of_a_repository_gives_one_remote(tmp_path):
    config = loaded(tmp_path, **WORK)
    on_github = [
        "https://github.com/acme/shop.js",
        " HTTPS://GitHub.com/Acme/Shop.js.git/ ",
        "http://www.github.com/acme/shop.js/issues?q=assignee:@me#top",
        "https://me:p@ss@github.com:443/acme/shop.js.git",
        "git@github.com:acme/shop.js.git",
        "github.com:/acme/shop.js",
        "ssh://git@ssh.github.com:443/acme/shop.js.git",
        "github.com/acme/shop.js/pull/7",
    ]
    at_work = [
        "https://git.example.org:8443/code/42/shop/issues",
        "https://git.example.org:8443/Code/api/v1/repos/42/shop",
        "git.example.org:8443/Code/42/shop",
        "ssh://git@git.example.org:2222/42/shop.git",
        "git@git.example.org:42/shop.git",
    ]
    assert set(map(config.remote_of, on_github)) == {"https://github.com/acme/shop.js"}
    assert set(map(config.remote_of, at_work)) == {"https://git.example.org:8443/Code/42/shop"}


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("https://me:hunter2@elsewhere.test/a/b", "unknown_forge"),
        ("https://me:hunter2/x@elsewhere.test/a/b?token=hunter2", "unknown_forge"),
        ("https://github.com@elsewhere.test/a/b", "unknown_forge"),
        ("https://github.com.elsewhere.test/a/b", "unknown_forge"),
        ("https://git.example.org:9000/Code/a/b", "unknown_forge"),
        ("https://git.example.org:8443/Codex/a/b", "unknown_forge"),
        ("/srv/shop", "unknown_forge"),
        ("", "unknown_forge"),
        ("https://me:hunter2@github.com/acme", "bad_repository"),
        ("https://github.com/acme/..", "bad_repository"),
    ],
)
def test_address_that_is_no_repository_on_a_forge_is_refused_without_its_password(tmp_path, url, code):
    error = refusal(loaded(tmp_path, **WORK).remote_of, url)
    assert error.code == code
    assert "https://github.com" in error.message and "hunter2" not in error.message


def test_no_pattern_passes_a_forges_token_under_any_name():
    environ = {"EXECUTOR_FORGES__A__TOKEN": TOKEN, "COPY": f"token {TOKEN}", "GH_TOKEN": "the-agents-own"}
    environ |= {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "http.extraHeader", "GIT_CONFIG_VALUE_0": TOKEN}
    assert inheritable(environ, ["*"]) == {"GH_TOKEN": "the-agents-own"}
    assert inheritable(environ, []) == {}
