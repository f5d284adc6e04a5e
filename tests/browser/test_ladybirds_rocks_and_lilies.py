"""The turns of Ladybird Scramble, Giant Rock Throwing and Water Lilies that take more than a piece and a place."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, TABLET

pytestmark = pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])


def test_ladybird_keep_or_swap(open_app, size):
    app = open_app(size).sit_down("ladybird", options={"setup": "fixed", "advantage": "slight", "weaker": 1})
    app.check_fits()
    app.photograph("ladybird-swap")
    app.tap("swap")
    app.tap("a1", "b2")
    assert app.table["history"] == ["swap", "a1-b2"]


def test_rock_throwing_mine_and_throw(open_app, size):
    app = open_app(size).sit_down(
        "rock-throwing", start="#.n...#/.....g./....n../g....oo/..o..../.G.N.../#....G# turns=6"
    )
    app.tap("b2", "b3")
    expect(app(".note")).to_contain_text("a rock must move")
    app.tap("b3", "c3")
    expect(app(".prompt")).to_contain_text("where it should land")
    app.check_fits()
    app.photograph("rock-throwing-aim")
    app.tap("c7")
    app.tap("quarry", "e6")
    app.photograph("rock-throwing-second")
    app.tap("e6", "a6")
    assert app.table["history"] == ["b2-b3,c3^c7", "@e6,e6^a6"]


def test_water_lilies_sowing_and_kidnapping(open_app, size):
    pond = "Y.Y.Y/.,GYYY,GGYY,.,Y/.,.,GGGY,.,./G,.,.,GY,./.G.GG"
    app = open_app(size, motion="no-preference").sit_down("water-lilies", start=pond)
    app.tap("c3")
    expect(app("[data-piece*='hand']")).to_have_count(4)
    app.tap("green hand", "c4")
    expect(app(".note")).to_contain_text("Five on a lily")
    app.check_fits()
    app.photograph("water-lilies-sowing")
    app.tap("d5", "yellow hand")
    app.tap("d4")
    app.tap("d3")
    expect(app("[data-piece^='basket']")).to_have_count(2)
    app.photograph("water-lilies-kidnapped")
    assert app.table["history"] == ["c3-c4G-d5Y-d4G-d3G"]
