"""The search, offline play and an online match, in Firefox and WebKitGTK: `run.py browsers`."""

import os
import shutil
import socket

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from bots.dice import Dice
from kotha.site.build import build_site
from tools.opponent import PENS, sensible_line


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail(f"{names[0]} is not on PATH: see docs/development.md", pytrace=False)
    return path


ANIMATIONS = "return document.getElementById('result').getAnimations().length"
KEEP_THE_DOWNLOAD = """URL.createObjectURL = (blob) => { window.saved = blob.size; };
HTMLAnchorElement.prototype.click = () => {};"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    # Whatever Firefox would fetch for itself goes to a closed port on this machine.
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    preferences = {"type": 1, "failover_direct": False, "allow_bypass": False}
    for scheme in ("http", "ssl"):
        preferences |= {scheme: "127.0.0.1", f"{scheme}_port": port}
    for name, value in preferences.items():
        options.set_preference(f"network.proxy.{name}", value)
    options.set_preference("network.dns.disablePrefetch", True)
    options.set_preference("network.trr.mode", 5)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    if not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        pytest.fail("WebKitGTK needs a display: run this under xvfb-run", pytrace=False)
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        driver.set_window_size(520, 900)
        yield driver


def wait_for(driver, selector):
    return WebDriverWait(driver, 180, 0.1).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector)
    )


def draw(driver, dice):
    line = sensible_line(driver.execute_script(f"return ({PENS})()"), dice)
    gap = wait_for(driver, f"#board [data-line='{line}'] rect")
    wait_for(driver, "#shield[hidden]")
    webdriver.ActionChains(driver, duration=0).click(gap).perform()
    wait_for(driver, f"#board [data-line='{line}'][data-pen]")


def play(driver, level):
    dice = Dice(1)
    for choice in (f"[name=difficulty][value={level}]", "[name=games][value='1']", "#play"):
        wait_for(driver, choice).click()
    while wait_for(driver, "#board:is([data-live], [data-turn=''])").get_attribute("data-turn"):
        draw(driver, dice)
    assert len(driver.find_elements(By.CSS_SELECTOR, "#board [data-box][data-pen]")) == 16
    WebDriverWait(driver, 10).until(lambda _: "match" in wait_for(driver, "#result-title").text)


def analyse(driver, folder):
    for _ in range(20):
        wait_for(driver, "#study-back").click()
    for selector in ("#analysis-values", "#board [data-line]:not([data-pen]) rect"):
        wait_for(driver, "#shield[hidden]")
        webdriver.ActionChains(driver, duration=0).click(wait_for(driver, selector)).perform()
        wait_for(driver, "#board [data-value]")
    wait_for(driver, "#tree [data-branch='1']")
    driver.save_screenshot(folder / "analysis.png")
    driver.execute_script(KEEP_THE_DOWNLOAD)
    for selector in ("#analysis-share", "#share-picture"):
        wait_for(driver, "#shield[hidden]")
        wait_for(driver, selector).click()
    size = WebDriverWait(driver, 30).until(lambda _: driver.execute_script("return window.saved"))
    assert size > 30_000
    driver.back()
    wait_for(driver, "#share-dialog:not([open])")


def test_hard_and_a_review_online_and_then_master_offline(driver, host, tmp_path):
    driver.get(host.url)
    play(driver, "hard")
    wait_for(driver, "html[data-offline=ready]")
    driver.save_screenshot(tmp_path / "result.png")
    # The result takes no press while it is rising into place.
    WebDriverWait(driver, 10).until(lambda _: not driver.execute_script(ANIMATIONS))
    wait_for(driver, "#result-review").click()
    wait_for(driver, "#study-buttons button")
    driver.save_screenshot(tmp_path / "story.png")
    for selector in ("#shield[hidden]", "#story-chart"):
        chart = wait_for(driver, selector)
    chart.click()
    WebDriverWait(driver, 60).until(lambda _: "solved" in wait_for(driver, "#study-text").text)
    driver.save_screenshot(tmp_path / "review.png")
    analyse(driver, tmp_path)
    driver.back()
    wait_for(driver, "[data-scene]")
    driver.back()
    wait_for(driver, "#match:not([hidden]) [data-back]").click()
    wait_for(driver, "#home:not([hidden])")
    host.stop()
    # Firefox's driver refreshes past the service worker, so the page is opened anew.
    driver.get("about:blank")
    driver.get(host.url)
    play(driver, "master")


@pytest.mark.parametrize("browsers", [(firefox, webkit), (webkit, firefox)])
def test_a_whole_game_between_friends(browsers, host, relays):
    host.site = build_site([relays.start(), relays.start()])
    with browsers[0]() as first, browsers[1]() as second:
        first.get(host.url)
        for choice in ("[name=who][value=online]", "[name=games][value='1']", "#play"):
            wait_for(first, choice).click()
        wait_for(first, "#qr svg")
        second.get(wait_for(first, "#invite").get_attribute("value"))
        wait_for(second, "#lobby:not([hidden]) [data-for=guest]:not([hidden]) #join").click()
        players, dice = (first, second), Dice(1)

        def having(selector):
            return [one for one in players if one.find_elements(By.CSS_SELECTOR, selector)]

        for _ in range(40):
            draw(
                WebDriverWait(first, 60, 0.1).until(lambda _: having("#board[data-live]"))[0], dice
            )
        for player in players:
            wait_for(player, "#board[data-turn='']")
        assert len({str(player.execute_script(f"return ({PENS})()")) for player in players}) == 1
