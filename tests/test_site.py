import gzip
import io
import json
import re
import socket
import subprocess
import sys
import urllib.request

import ifaddr
import pytest
import segno

from kotha.cli import main
from kotha.export import RECEIPT, write_site
from kotha.relays import chosen_relays
from kotha.serve import addresses_of
from kotha.site.build import build_site
from kotha.site.slim import slim, slim_styles


@pytest.fixture(scope="module")
def site():
    return build_site(chosen_relays(None))


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_same_sources_give_the_same_site(site):
    assert build_site(chosen_relays(None)) == site


def test_the_service_worker_lists_every_other_file(site):
    listed = json.loads(re.match(r"const FILES = (.*);", site["sw.js"].decode())[1])
    pieces = [piece for file in listed for piece in file["pieces"]]
    assert {file["path"] for file in listed + pieces} == set(site) - {"sw.js", "index.html"}
    assert site["index.html"] in [site[file["path"]] for file in listed]
    for file in listed:
        packed = b"".join(site[piece["path"]] for piece in file["pieces"])
        assert not packed or gzip.decompress(packed) == site[file["path"]]


def test_export_writes_the_site_and_no_litter(site, tmp_path):
    assert main(["export", str(tmp_path / "new/site")]) == 0
    assert files_in(tmp_path / "new/site") == {*site, RECEIPT}
    assert not any(b"__pycache__" in site[name] for name in site if name.startswith("code/"))


def test_export_replaces_an_earlier_export_and_keeps_what_was_added(tmp_path):
    write_site({"index.html": b"old", "runtime/old/a.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("kotha.example")
    write_site({"index.html": b"new"}, tmp_path)
    assert files_in(tmp_path) == {"index.html", "CNAME", RECEIPT}
    assert (tmp_path / "index.html").read_text() == "new"


@pytest.mark.parametrize("receipt", [None, "{", '{"files": ["../precious"]}', '{"files": [1]}'])
def test_export_refuses_any_other_folder(receipt, tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    if receipt:
        (tmp_path / RECEIPT).write_text(receipt)
    assert main(["export", str(tmp_path)]) == 1
    assert "not an earlier export" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_export_refuses_a_file(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["export", str(tmp_path / "notes")]) == 1
    assert "is a file" in capsys.readouterr().err


def test_serve_prints_a_loopback_address_that_answers(site):
    command = [sys.executable, "-m", "kotha", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            wasm = next(name for name in site if name.endswith("micropython.wasm"))
            request = urllib.request.Request(address + wasm, headers={"Accept-Encoding": "gzip"})
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request
            ) as reply:
                assert reply.headers["Content-Type"] == "application/wasm"
                assert gzip.decompress(reply.read()) == site[wasm]
        finally:
            server.terminate()


def test_serve_on_a_named_address_prints_its_qr_code():
    command = [sys.executable, "-m", "kotha", "serve", "--host", "127.0.0.2", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            printed = ""
            while "Kotha is at" not in (row := server.stdout.readline() or "Kotha is at"):
                printed += row
            address = re.search(r"http://127\.0\.0\.2:\d+/", row)[0]
            code = io.StringIO()
            segno.make_qr(address).terminal(code, compact=True)
            assert printed == code.getvalue()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address) as reply:
                assert b"<title>Kotha" in reply.read()
        finally:
            server.terminate()


def test_serving_every_address_names_those_that_a_phone_can_open(monkeypatch):
    ips = [ifaddr.IP(ip, 8, "") for ip in ("127.0.0.1", "192.0.2.7", ("fe80::1", 0, 2))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("all", "all", ips)])
    assert addresses_of("0.0.0.0", 8000) == ["http://192.0.2.7:8000/"]


@pytest.mark.parametrize("host", ["laptop", "", "::1", "192.168.1", "127.0.0.1:8000"])
def test_serve_refuses_what_is_no_address(host, capsys):
    assert main(["serve", "--host", host]) == 1
    assert "is not an IPv4 address: choose from" in capsys.readouterr().err


def test_serve_refuses_a_relay_that_phones_would_take_for_themselves(capsys):
    assert main(["serve", "--host", "192.0.2.7", "--relay", "ws://localhost:7777"]) == 1
    assert "ws://localhost:7777 is itself" in capsys.readouterr().err


def test_serve_names_a_port_that_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    assert f"cannot listen on port {port}" in capsys.readouterr().err


def test_slimming_styles_keeps_the_spaces_that_mean_something():
    source = """/* Why. */
    a :is(b, i) > p { content: "one; two, three: {}"; width: calc(1px + 2px); }"""
    assert slim_styles(source).strip() == (
        'a :is(b,i)>p{content:"one; two, three: {}";width:calc(1px + 2px)}'
    )


def test_slimming_keeps_behaviour_and_line_numbers():
    source = '''"""About."""
from __future__ import annotations
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from nowhere import Thing
class Empty:
    """Nothing
    more."""
def greet(name: Thing, *, mark: str = "।") -> str:
    # Why.
    return "नमस्ते # " + name + mark
'''
    names = {}
    exec(slim(source), names)
    assert names["greet"]("Sita") == "नमस्ते # Sita।"
    assert names["greet"].__code__.co_firstlineno == 9
    assert not re.search("About|Nothing|Thing|Why", slim(source))


@pytest.mark.parametrize("source", ['text = "a: Final = b"', 'text = """a\n    b"""'])
def test_slimming_never_alters_a_string_in_silence(source):
    with pytest.raises(ValueError, match="would alter a string"):
        slim(source)


def test_slimming_drops_types_and_the_imports_that_only_they_use():
    source = """from os import getcwd, sep
from nowhere import Protocol, Thing, TypeAlias
Things: TypeAlias = list[Thing]
class Shape(Protocol):
    def area(self) -> Thing: ...
def name(thing: Things, other: getcwd) -> Thing:
    return sep
"""
    found = {}
    exec(slim(source), found)
    assert (found["name"](1, 2), "getcwd" in found) == ("/", False)
    assert found["name"].__code__.co_firstlineno == 6
