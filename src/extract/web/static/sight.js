// Nothing is approved unseen: a grid is made to fit its pane, and what is scrolled away is shown first.
import { say } from "./requests.js";
import { reveal } from "./source.js";

let seen = new Set();
let address = null;

const idOf = (each) => each.dataset.value ?? each.name;
const unseen = (things) => things.filter((each) => !seen.has(idOf(each)));
const all = (selector) => [...document.querySelectorAll(selector)];

/** If the request would approve values or add names that have not been in sight, scroll to those and say so. */
export function showsUnseen({ action, values = "", checked, names }) {
  note();
  const decided = action === "approve" || checked ? all("[data-value]").filter((each) => values.includes(`${idOf(each)}:`)) : [];
  const left = unseen(names ? all(".new-name :checked[type=checkbox]") : decided);
  if (!left.length) return false;
  left[0].scrollIntoView({ block: "start", inline: "nearest" });
  seen.add(idOf(left[0]));
  note();
  reveal(left.filter(isInSight).flatMap((each) => all(`[data-for~="${idOf(each)}"]`)));
  say(`${left.length} had been out of sight. Check ${left.length > 1 ? "them" : "it"}, and press again.`);
  return true;
}

function isInSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 12)));
}

function note() {
  const things = all("[data-value]:is(.unverified, .flagged, .put-off, .approved-once):not(.aside), .new-name :checked[type=checkbox]");
  for (const each of unseen(all("[data-value], .new-name [type=checkbox]")).filter(isInSight)) seen.add(idOf(each));
  const [hint, left] = [document.getElementById("out-of-sight"), unseen(things).length];
  if (hint) hint.value = left ? `${left} more ↓` : "";
}

/** A grid that is too wide is set tighter; failing that, each row is folded, with its headers beside the values.
 * Headers that are not too tall stay in view. */
function fit() {
  const frame = document.querySelector(".scrolls");
  if (!frame) return;
  for (const setting of ["", "tight", "folded"]) {
    frame.dataset.setting = setting;
    if (frame.firstElementChild.offsetWidth <= frame.clientWidth + 1) break;
  }
  frame.classList.toggle("pinned", frame.querySelector("thead").offsetHeight < 120);
}

document.addEventListener("scroll", note, true);
addEventListener("resize", () => (fit(), note()));
document.addEventListener("shown", () => {
  if (address !== location.pathname) [seen, address] = [new Set(), location.pathname];
  fit();
  requestAnimationFrame(note);
});
