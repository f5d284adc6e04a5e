"""Promotion, the hand, check and the sliding pawn, by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, TABLET


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_promotion_and_a_drop_that_blocks_the_check(open_app, size):
    app = open_app(size).sit_down("pixie-chess", start="bq.k./..p../...../...../p.PP./.N..K hands=RPPn turn=1")
    app.tap("a2", "b1")
    expect(app("#picture-buttons button .moon")).to_have_count(4)
    app.check_fits()
    app.photograph("pixie-chess-promotion")
    app.tap("queen")
    app.wait_until_shown(1)
    expect(app(".note")).to_contain_text("Check!")
    app.check_fits()
    app.photograph("pixie-chess-check")
    app.tap("light-R", "d1")
    app.wait_until_shown(2)
    assert app.table["history"] == ["a2-b1,Q", "R@d1"]


def test_the_last_placing_makes_a_pawn_slide(open_app):
    start = "rqkbn/.ppp./...../...../..PPP/.RNQB hands=K placing=1"
    app = open_app(PHONE, motion="no-preference").sit_down("pixie-chess", start=start)
    expect(app(".note")).to_contain_text("a pawn slides")
    app.tap("a1")
    app.wait_until_shown(1)
    expect(app("[data-piece='a2']")).to_have_count(1)
    expect(app("[data-piece='c2']")).to_have_count(0)
    app.photograph("pixie-chess-slide")
