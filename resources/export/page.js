/**
 * Moves an edge of an element from where the page put it, by a percentage of its parent.
 * @param {string} id @param {string} property @param {number} by
 */
function shift(id, property, by) {
  const part = id && document.getElementById(id);
  if (part) {
    part.dataset[property] ??= part.style[property];
    part.style[property] = `calc(${part.dataset[property]} + ${by}%)`;
  }
}

/** @param {HTMLInputElement} slider */
function moveParts(slider) {
  const { toward, fill, handle } = slider.dataset;
  const [start, size] = toward === "left" || toward === "right" ? ["left", "width"] : ["top", "height"];
  const change = (100 * (slider.value - slider.defaultValue)) / (slider.max - slider.min);
  const backward = toward === "left" || toward === "up";
  shift(handle, start, backward ? -change : change);
  shift(fill, start, backward ? -change : 0);
  shift(fill, size, change);
}

addEventListener("input", ({ target }) => {
  if (target.dataset.toward) {
    moveParts(target);
  } else if (target.dataset.caption) {
    document.getElementById(target.dataset.caption)?.querySelector("p")?.replaceChildren(target.value);
  }
});

addEventListener("scroll", ({ target }) => {
  shift(target.dataset?.across, "left", (100 * target.scrollLeft) / target.scrollWidth);
  shift(target.dataset?.down, "top", (100 * target.scrollTop) / target.scrollHeight);
}, { capture: true });
