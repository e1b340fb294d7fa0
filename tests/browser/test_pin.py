"""A web kiosk's PIN: chosen on the device by whoever sets it up."""

import re

from playwright.sync_api import expect

from game.platforms.web.address import SETTING_UP_SECONDS


def type_pin(tab, digits):
    for key in [*digits, "Enter"]:
        tab.page.keyboard.press(key)


def open_menu(tab, pin):
    tab.tap("wake")
    tab.page.keyboard.press("F12")
    type_pin(tab, pin)
    tab.twin("exit").wait_for()


def test_the_one_who_types_the_address_chooses_it_and_a_later_visitor_is_not_asked(device, server):
    tab = device()()
    tab.page.goto(f"{server.url}?kiosk&set-pin&mute")
    tab.await_game().shows("Choose 4 to 8 digits")
    icon = tab.page.url  # as Add to Home Screen takes it
    tab.reload().twin("wake").wait_for()  # as for an update, with a visitor in front of it
    tab.page.goto("about:blank")
    tab.page.goto(icon)
    tab.await_game().shows("Choose 4 to 8 digits")
    assert re.fullmatch(r".*\?kiosk&set-pin=\d+&mute", icon)
    type_pin(tab, "2468")
    type_pin(tab, "2468")
    tab.shows("The PIN is set")
    open_menu(tab.reload(), "2468")

    wiped = device()()
    wiped.page.clock.set_system_time(int(re.search(r"=(\d+)", icon)[1]) + SETTING_UP_SECONDS + 1)
    wiped.page.goto(icon)
    wiped.await_game().says("the hour for choosing one is over")
    wiped.tap("wake")
    wiped.page.keyboard.press("F12")
    wiped.tap("hall")
    wiped.shows("Nobody is here yet")
    expect(wiped.twin("digit-1")).not_to_be_attached()


def test_a_published_pin_works_until_it_is_changed_on_the_device(device, server):
    server.extra["config.toml"] = b'pin = "0420"'
    tab = device()().open(kiosk="")
    open_menu(tab, "0420")
    tab.shows("anyone can read")
    tab.tap("new-pin")
    type_pin(tab, "1357")
    type_pin(tab, "1357")
    tab.tap("back")
    tab.twin("exit").wait_for()
    expect(tab.page.locator("#twins")).not_to_contain_text("anyone can read")
    tab.reload().tap("wake")
    tab.page.keyboard.press("F12")
    type_pin(tab, "0420")
    tab.shows("Wrong PIN")


def test_a_forgotten_pin_is_replaced_by_publishing_the_day_and_opening_the_game(device, server):
    server.extra["config.toml"] = b'pin = "0420"\nreset_pin = 2020-01-01'
    tab = device()().open(kiosk="")
    open_menu(tab, "0420")
    today = tab.page.evaluate("new Date().toLocaleDateString('sv')")  # as 2027-03-31
    server.extra["config.toml"] = f'reset_pin = "{today}"'.encode()
    open_menu(tab.reload(), "0420")  # an update's reload has a visitor in front of it
    tab.page.goto("about:blank")
    tab.open(kiosk="").shows("Choose 4 to 8 digits")
    type_pin(tab, "1357")
    type_pin(tab, "1357")
    tab.shows("The PIN is set")
    tab.page.goto("about:blank")
    open_menu(tab.open(kiosk=""), "1357")


def test_a_kiosk_that_cannot_start_tries_again_by_itself(tab, server):
    server.extra["config.toml"] = b'reset_pin = "31.12.2026"'
    tab.page.clock.install()
    tab.visit(kiosk="").halted("year-month-day")
    server.extra.clear()
    tab.page.clock.fast_forward(60_000)
    tab.twin("wake").wait_for()
