"""A TV's remote control, or a keyboard's arrows and Enter."""

from playwright.sync_api import expect

BACK_CODES = [10009, 461, 8, 27]

# Tries every arrow from every control that the arrows lead to, then puts the focus back.
ROUTES = """() => {
  const arrows = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
  const start = document.activeElement;
  const routes = new Map([[start, []]]);
  const scrolled = [...document.querySelectorAll(".sheet__body, .panel")].map((box) => [box, box.scrollTop]);
  const press = (keyCode) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { keyCode, bubbles: true }));
  const scrolling = () => scrolled.map(([box]) => box.scrollTop).join();
  // An arrow may only scroll, and is then pressed again.
  const follow = (arrow) => {
    const [from, steps] = [document.activeElement, []];
    for (let before; document.activeElement === from && before !== scrolling(); steps.push(arrow)) {
      before = scrolling();
      press(arrows[arrow]);
    }
    return steps;
  };
  const reset = () => {
    start === document.body ? document.activeElement.blur() : start.focus();
    for (const [box, top] of scrolled) box.scrollTop = top;
  };
  for (const route of routes.values()) {
    for (const arrow in arrows) {
      reset();
      for (const step of route) press(arrows[step]);
      const steps = follow(arrow);
      if (!routes.has(document.activeElement)) routes.set(document.activeElement, [...route, ...steps]);
    }
  }
  reset();
  return routes;
}"""


class Remote:
    def __init__(self, screen):
        self.screen = screen

    def choose(self, control):
        """Arrows to the control, which must then show that it has the focus, and OK."""
        route = control.evaluate(f"(control) => ({ROUTES})().get(control)")
        assert route is not None, f"no arrows lead to {control}"
        for arrow in route:
            self.screen.keyboard.press(arrow)
        expect(control).to_be_focused()
        expect(control).to_be_in_viewport(ratio=0.9)
        expect(control).to_have_css("outline-style", "solid")
        self.screen.keyboard.press("Enter")

    def guess(self, card):
        self.choose(card)
        expect(self.screen.button("Guess ")).to_be_focused()
        self.screen.keyboard.press("Enter")
        expect(card).to_contain_class("card--covered")
        expect(card).to_be_focused()

    def back(self, code=BACK_CODES[0]):
        self.screen.locator(":focus").dispatch_event("keydown", {"keyCode": code})

    def out_of_reach(self):
        """The controls of the topmost sheet, or else of the page, to which no arrows lead."""
        layer = self.screen.locator("#app main, [role=dialog]").last
        controls = layer.locator("a, :is(button, input, textarea):enabled").locator("visible=true")
        assert controls.count() > 3
        return controls.evaluate_all(
            f"""(controls) => {{
              const routes = ({ROUTES})();
              return controls.filter((control) => !routes.has(control)).map((control) => control.outerHTML);
            }}"""
        )
