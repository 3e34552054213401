"""Each screen passes axe in both themes, and fits the smallest phone."""

from pathlib import Path

import pytest

from tests.e2e.screens import PARTS, THEMES, Walk, set_display

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes only colours, so the second needs only the rules that look at them.
COLOURS = ["color-contrast", "link-in-text-block"]

# Which control is partly scrolled under a sticky bar depends on how the machine's fonts wrap the
# text above it. So a control that seems too small is measured again in the middle of the screen.
RUN_AXE = """async runOnly => {
    const run = async (scope, runOnly) => {
        const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map(node => ({ id, ...node })));
    };
    const faults = [], top = scrollY;
    for (const fault of await run(document, runOnly)) {
        if (fault.id !== "target-size") faults.push(fault);
        else {
            const control = document.querySelector(fault.target);
            control.scrollIntoView({ block: "center" });
            faults.push(...await run(control, ["target-size"]));
        }
    }
    scrollTo(0, top);
    return faults.map(({ id, target, failureSummary }) => `${id}: ${target} ${failureSummary}`);
}"""

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => `${box.tagName} is too wide`)"""


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for theme, rules in zip(THEMES, [WCAG_22_AA, COLOURS], strict=True):
        set_display(page, "small", theme)
        yield from (f"{theme}: {found}" for found in page.evaluate(RUN_AXE, rules))
    yield from page.evaluate(TOO_WIDE)


# Turkish has the longer words. The other browser tests read the English ones.
@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_every_screen_is_accessible_and_fits(phone, api, part):
    page = phone(locale="tr-TR", viewport={"width": 320, "height": 568})

    found = [f"{screen}: {fault}" for screen in part(Walk(page, api)) for fault in faults(page)]

    assert not found, "\n".join(found)


def test_the_checks_find_faults_that_are_planted(phone, server):
    page = phone(f"{server.url}/nowhere")
    page.locator("main p").evaluate(
        """text => {
            text.style.color = "#222";
            text.closest("main").style.minWidth = "330px";
            for (const _ of [1, 2]) {
                const button = document.createElement("button");
                Object.assign(button.style, { display: "block", width: "9px", height: "9px" });
                text.append(button);
            }
        }"""
    )

    found = "\n".join(faults(page))

    for fault in [
        "light: button-name",
        "light: target-size",
        "dark: color-contrast",
        "HTML is too wide",
    ]:
        assert fault in found
