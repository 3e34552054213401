"""Motion and input. Order is checked, and lower bounds on pauses, which no slow machine breaks."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.positions import find, no_take_in_hand, takers

# Records each animation, sound and vibration, and when each version was first drawn.
SPY = """
window.seen = { animations: [], sounds: 0, vibrations: 0, versions: {} };
const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...given) { note(this); return real.apply(this, given); };
};
spy(Element.prototype, "animate", it => seen.animations.push(it.dataset.card ?? it.className));
spy(AudioScheduledSourceNode.prototype, "stop", () => seen.sounds++);
spy(Navigator.prototype, "vibrate", () => seen.vibrations++);
spy(Element.prototype, "setAttribute", it => it.matches(".table") && queueMicrotask(() => {
    seen.versions[it.dataset.version] ??= performance.now();
}));
"""


@pytest.fixture
def spied_phone(phone):
    def make(**options):
        page = phone(**options)
        page.add_init_script(SPY)
        return page

    return make


def shown_at(page, version):
    return page.wait_for_function(f"() => seen.versions[{version}]").json_value()


def test_a_new_game_is_dealt_card_by_card(spied_phone, api, server):
    player = api.player()
    page = table.sit(spied_phone(), server.url, player, player.start(), speed="fast")

    assert table.await_turn(page)
    assert set(table.hand(page)) | {"1-0", "1-3"} <= set(page.evaluate("seen.animations"))


def test_the_taking_card_can_be_read_before_the_pile_is_swept(spied_phone, api):
    at = find(api, "pisti", takers)
    page = at.open(spied_phone(), at.after(), speed="normal")
    played = at.view["version"] + 1

    at.move(at.mover, card=at.found[0])

    assert shown_at(page, played + 1) - shown_at(page, played) > 600
    assert {at.found[0], "leaving"} <= set(page.evaluate("seen.animations"))
    expect(page.locator(".leaving")).to_have_count(0)


def test_each_of_the_other_three_moves_in_piles_is_shown_by_itself(spied_phone, api):
    at = find(api, "piles")
    page = at.open(spied_phone(), at.after(3), speed="fast")

    for places in range(3):
        at.move(at.after(places))

    times = [shown_at(page, at.view["version"] + move) for move in (1, 2, 3)]
    assert all(later - earlier > 300 for earlier, later in pairwise(times))
    expect(page.locator(".heap .from.left")).to_have_count(1)


def test_a_tapped_card_flies_from_the_touch_and_lands_before_the_server_replies(phone, api):
    at = find(api, "pisti", no_take_in_hand)
    page, card = at.open(table.without_socket(phone()), speed="normal"), at.view["hand"][0]
    page.route("**/commands", lambda route: None)
    page.evaluate(
        """card => addEventListener("click", () => {
            const flying = document.querySelector(`.hand [data-card="${card}"]`);
            window.atTouch = [flying?.getAnimations().length, !!flying?.closest("[data-ready]")];
        })""",
        card,
    )

    table.touch(page, table.held(page, card))

    assert page.wait_for_function("() => window.atTouch").json_value() == [1, True]
    expect(page.locator(f".tray [data-card='{card}']")).to_be_visible()
    expect(page.locator(".line")).to_have_text("Sending your move…")
    expect(page.locator(".latest .card")).to_have_css("outline-style", "dashed")


def test_a_refused_card_comes_back_with_the_reason(phone, api):
    at = find(api, "pisti", no_take_in_hand)
    page = at.open(table.without_socket(phone()))
    problem = {"status": 422, "code": "not_your_turn", "title": "", "detail": "", "type": ""}
    page.route(
        "**/commands",
        lambda route: route.fulfill(
            status=422, json=problem, content_type="application/problem+json"
        ),
    )

    table.touch(page, table.held(page, at.view["hand"][0]))

    expect(page.locator(".game-notice")).to_contain_text("your turn")
    assert sorted(table.hand(page)) == sorted(at.view["hand"])


def test_a_card_tapped_during_an_animation_is_played_when_its_turn_comes(phone, api):
    at = find(api, "pisti", lambda view: min(view["table"]["hands"]) >= 2 and takers(view))
    page = at.open(phone(), at.after(), speed="slow")
    card = table.hand(page)[0]

    at.move(at.mover, card=at.found[0])
    table.touch(page, table.held(page, card))

    at.mover.await_turn(at.id)
    assert [move["card"] for move in at.moves_since()] == [at.found[0], card]


def test_a_card_is_played_by_dragging_it_out_and_kept_by_dragging_it_back(phone, api):
    at = find(api, "pisti", no_take_in_hand)
    page = at.open(phone())
    kept, played = (table.held(page, card) for card in at.view["hand"][:2])

    table.drag(page, kept, page.locator(".tray"), kept)
    table.drag(page, played, page.locator(".tray"))

    at.after().await_turn(at.id)
    assert [move["card"] for move in at.moves_since()] == [at.view["hand"][1]]


@pytest.mark.parametrize("enabled", [True, False])
def test_motion_sound_and_haptics_can_each_be_switched_off(spied_phone, api, enabled):
    at = find(api, "pisti", no_take_in_hand)
    page = spied_phone(reduced_motion="no-preference" if enabled else "reduce")
    at.open(page, speed="fast", sound=enabled, haptics=enabled)

    table.play(page)
    at.move(at.after())
    assert table.await_turn(page)

    if enabled:
        page.wait_for_function("() => seen.animations.length && seen.sounds && seen.vibrations")
    else:
        assert page.evaluate("[seen.animations.length, seen.sounds, seen.vibrations]") == [0, 0, 0]
