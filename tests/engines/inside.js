// Runs in the page before each question. Chromium 69 must be able to read it as it stands.
window.drawn = (selector) => {
  const top = Array.from(document.querySelectorAll("[role=dialog]")).pop() || document;
  return Array.from(top.querySelectorAll(selector)).filter((each) => each.offsetWidth > 0);
};

window.named = (name) =>
  drawn("button, a")
    .filter((each) => (each.getAttribute("aria-label") || each.textContent).trim().startsWith(name))
    .pop();

// Its middle, once it is at rest there and nothing lies over it.
window.reach = (element) => {
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const middle = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
  const moved = String(middle) !== element.lastSeenAt;
  element.lastSeenAt = String(middle);
  return !moved && element.contains(document.elementFromPoint(...middle)) && middle;
};

window.isStill = () =>
  !document.querySelector(".moment") &&
  drawn(".card, .card > *").every((each) => !/matrix3d/.test(getComputedStyle(each).transform)) &&
  (document.getAnimations ? document.getAnimations() : []).every((each) => each.playState !== "running");

// What layout.js needs, and Chromium 69 lacks.
if (!Element.prototype.checkVisibility) {
  Element.prototype.checkVisibility = function () {
    return this.getClientRects().length > 0 && getComputedStyle(this).visibility === "visible";
  };
  String.prototype.matchAll = function* (pattern) {
    for (let found = pattern.exec(this); found; found = pattern.exec(this)) yield found;
  };
}
