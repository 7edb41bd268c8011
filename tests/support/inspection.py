"""What is wrong with a screen: in its layout, and to axe."""

from pathlib import Path

from tests.support.programs import missing
from tests.support.screens import TV

FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8")
TVS = [TV, (1280, 720), (960, 476)]
# A TV's styles scale with its size, so 720p stands for 1080p too.
SIZES = [(1280, 720), (960, 476), (1024, 768), (844, 390), (568, 320), (320, 568), (390, 844)]
TIGHTEST = [(960, 476), (568, 320), (320, 568)]
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const layer = [...document.querySelectorAll("[role=dialog]")].pop() ?? document;
  const { violations } = await axe.run(layer, { runOnly, resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


def resize(screen, size):
    screen.set_viewport_size({"width": size[0], "height": size[1]})


def faults(screen, size, word=0, other=0):
    resize(screen, size)
    limits = {"smallestText": {"word": word, "other": other}, "margin": 0.05 if size in TVS else 0}
    # A second look, since a view or a tick of the clock may have come in the middle of a frame.
    return screen.evaluate(FAULTS, limits) and screen.evaluate(FAULTS, limits)


def sizes(screen):
    """A sheet has a greatest width, so only the tightest sizes can trouble it."""
    return TIGHTEST if screen.locator(".sheet").count() else SIZES


def assert_faultless(stops):
    faulty = [str(stop) for stop in stops if stop[-1]]
    assert not faulty, "\n".join(faulty)


def findings(screen):
    if not AXE.exists():
        missing("axe-core is not installed; run: npm ci")
    if not screen.evaluate("'axe' in window"):
        # The content security policy would refuse a script tag.
        screen.evaluate(AXE.read_text("utf-8"))
    return screen.evaluate(FINDINGS)
