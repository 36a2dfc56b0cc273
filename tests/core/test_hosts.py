import pytest

from executor.core.addresses import is_global, is_loopback, normal_host, quoted
from executor.core.errors import Invalid
from executor.core.hosts import Endpoint, HostRule, Network, parse_network
from executor.settings import load


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("", "open"),
        (" Open ", "open"),
        ("NONE,", "none"),
        ("pypi.org,*.example.org,127.0.0.1:5432", "pypi.org,*.example.org,127.0.0.1:5432"),
        (" PyPI.org. ;\n a.b  c ,, pypi.org", "pypi.org,a.b,c"),
        ("https://me:secret@pypi.org/simple http://mirror:8080/a@b", "pypi.org,mirror:8080"),
        ("pypi.org/", "pypi.org"),
        ("[0:0::1]:80, 2001:DB8::1", "[::1]:80,[2001:db8::1]"),
        (".example.org:443", "*.example.org:443"),
        ("*, *:443", "*,*:443"),
        ("*.Bücher.example", "*.xn--bcher-kva.example"),
    ],
)
def test_setting_takes_what_people_type(typed, spelled):
    network = parse_network(typed)
    assert str(network) == spelled
    assert parse_network(spelled) == network


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("10.0.0.0/8 fd00::/8 10.0.0.0/255.0.0.0", "range"),
        ("open,pypi.org pypi.org,none open,none", "cannot be combined"),
        ("a.*.org *example.org 10.0.* *.*", "misplaced"),
        ("*.0.0.1", "wildcard in an address"),
        ("a:0 a:65536 a:http a: a:80-90 a:* a:８０", "bad port"),
        ("off False no 0", "write `none`"),
        ("true ON all 1", "write `open`"),
        ("localhost 127.0.0.1 ::1 [::1] http://localhost/", "needs a port"),
        ("2130706433 0x7f.1:80 010.0.0.1 5432", "not a whole address"),
        ("a..b . :80 a!b 1.2.3.999 fe80::1%eth0 'a' https:// me:secret@", "not a host name"),
        ("pypi.org/simple", "has a path"),
        ("0.0.0.0:80 [::]:80", "is no host"),
        (",", "names no host"),
    ],
)
def test_setting_refuses_what_would_mislead(typed, complaint):
    for text in typed.split():
        with pytest.raises(ValueError, match=complaint) as caught:
            parse_network(text)
        assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("url", "endpoint"),
    [
        ("https://PyPI.org./simple", "pypi.org:443"),
        ("http://a:b@[0::1]:81/", "[::1]:81"),
        ("http://2130706433/", "127.0.0.1:80"),
        ("http://0x7f.1/", "127.0.0.1:80"),
        ("postgresql://db:5432/x", "db:5432"),
        *((url, "None") for url in ("", "pypi.org", "ftp://a", "http://a:0", "http://a:x", "http://[", "http://a\x1b")),
        ("http://" + "a." * 200, "None"),
    ],
)
def test_endpoint_of_a_url(url, endpoint):
    assert str(Endpoint.of_url(url)) == endpoint


@pytest.mark.parametrize(
    ("rule", "matched", "unmatched"),
    [
        ("a.org", "a.org:1 A.org.:443", "b.a.org:1 aa.org:1"),
        ("a.org:443", "a.org:443", "a.org:80"),
        ("*.a.org", "b.a.org:1 c.b.a.org:1", "a.org:1 ba.org:1 b.a.org.net:1"),
        ("*:443", "a:443 8.8.8.8:443", "a:80"),
        ("127.0.0.1:1", "127.0.0.1:1", "127.0.0.1:2 localhost:1"),
    ],
)
def test_what_a_rule_matches(rule, matched, unmatched):
    (parsed,) = parse_network(rule).rules
    assert all(parsed.matches(Endpoint.of_url(f"//{one}")) for one in matched.split())
    assert not any(parsed.matches(Endpoint.of_url(f"//{one}")) for one in unmatched.split())


def test_which_addresses_are_global():
    public = "8.8.8.8 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808 2002:808:808::"
    others = """127.0.0.2 10.0.0.1 172.16.0.1 192.168.0.1 169.254.0.1 0.0.0.0 224.0.0.1 100.64.0.1 255.255.255.255
        192.0.0.192 168.63.129.16 :: ::1 fe80::1 fec0::1 fd00::1 ff0e::1 ::ffff:127.0.0.1 ::ffff:100.64.0.1 ::10.0.0.1
        64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 name"""
    assert all(map(is_global, public.split()))
    assert list(filter(is_global, others.split())) == []


def test_which_hosts_mean_this_machine():
    own = "localhost a.localhost 127.0.0.2 0.0.0.0 ::1 :: ::ffff:127.0.0.1"
    assert list(filter(is_loopback, f"{own} notlocalhost 10.0.0.1 fd00::1".split())) == own.split()


@pytest.mark.parametrize(
    "text", ["a." * 126 + "aa", "a" + "\N{SOFT HYPHEN}" * 300], ids=["name", "before it is encoded"]
)
def test_host_that_is_too_long_is_refused(text):
    with pytest.raises(ValueError, match="not a host name"):
        normal_host(text)


def test_text_in_a_message_is_printable():
    assert quoted("a\x1b[2J") == '"a?[2J"'


def test_setting_is_loaded_and_a_mistake_is_placed(tmp_path):
    def loaded(value):
        return load(None, {"HOME": str(tmp_path), "EXECUTOR_NETWORK": value}).settings

    assert loaded(" ").network == Network()
    assert loaded("[::1]:80").network == Network(False, (HostRule("::1", 80),))
    assert loaded("none").model_dump(mode="json", include={"network"}) == {"network": "none"}
    with pytest.raises(Invalid, match=r'EXECUTOR_NETWORK \(environment\): "off" is not a host'):
        loaded("off")


@pytest.mark.parametrize(("value", "shown"), [("", "open"), ("A.org; *.b.org", "a.org,*.b.org")])
def test_config_shows_the_setting_as_it_is_written(box, value, shown):
    assert box.json("config", network=value)["settings"]["EXECUTOR_NETWORK"]["value"] == shown
