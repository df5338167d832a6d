// The current value: its cell, its box in the source and its details go together.
import { reveal } from "./source.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const all = (selector) => [...document.querySelectorAll(selector)];
const current = () => document.querySelector("[data-value][aria-current=true]");
const marksOf = (id) => all("[data-for]").filter((mark) => mark.dataset.for.split(" ").includes(id));
const cellOf = (mark) => all("[data-value]").find((cell) => mark.dataset.for.split(" ").includes(cell.dataset.value));

export const cursor = () => current()?.dataset.value;

/** Go to a question: by default, the one after the open one. */
export function ask(question) {
  const questions = all(".question");
  question ??= questions[(questions.indexOf(asking()) + 1) % questions.length];
  open(question);
  touchedBy(question)[0].focus();
  question.scrollIntoView({ block: "nearest" });
}

const asking = () => document.querySelector(".answers:not([hidden])")?.parentNode;
const touchedBy = (question) => all("[data-value]").filter((cell) => question?.dataset.touches.includes(cell.dataset.value));

function open(question) {
  for (const each of all(".answers")) each.hidden = each.parentNode !== question;
  light("asked", touchedBy(question).flatMap((cell) => [cell, ...marksOf(cell.dataset.value)]));
}

/** Returns whether the key was one for moving. */
export function move({ key }) {
  const step = { j: 1, k: -1 }[key];
  if (step) {
    const stops = current() ? all("[data-value]") : all("[data-rows] tr").map((row) => row.querySelector("a, button")).filter(Boolean);
    const at = stops.indexOf(current() ?? document.activeElement);
    stops.at(at < 0 ? 0 : (at + step) % stops.length)?.focus();
    return true;
  }
  if (!DIRECTIONS[key] || !current() || document.activeElement.matches(".sheets")) return false;
  nearest(current(), DIRECTIONS[key])?.focus();
  return true;
}

function nearest(from, [across, down]) {
  const origin = from.getBoundingClientRect();
  const distance = (cell) => {
    const box = cell.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - origin.x - origin.width / 2, box.y - origin.y];
    const [ahead, aside] = across ? [x * across, Math.abs(y)] : [y * down, Math.abs(x)];
    return ahead > 8 ? ahead + aside * (across ? 20 : 0.3) : Infinity;
  };
  return all("[data-value]").filter((cell) => distance(cell) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

function choose(cell) {
  const id = cell.dataset.value;
  for (const each of all("[data-value]")) [each.ariaCurrent, each.tabIndex] = each === cell ? ["true", 0] : ["false", -1];
  for (const each of all("[data-about]")) each.hidden = each.dataset.about !== id;
  open([asking(), ...all(".question")].find((each) => each?.dataset.touches.includes(id)) ?? asking());
  light("current", marksOf(id));
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  reveal(marksOf(id));
}

function light(name, elements) {
  for (const each of all(`.split .${name}`)) each.classList.remove(name);
  for (const each of elements) each.classList.add(name);
}

function cellAt(target) {
  const mark = target.closest("[data-for]");
  return mark ? cellOf(mark) : target.closest("[data-value]");
}

document.addEventListener("focusin", ({ target }) => target.matches("[data-value]") && choose(target));
// The basis stays open, or shut, from one value to the next.
let showsBasis = false;
document.addEventListener("click", ({ target }) => {
  if (!target.closest(".basis summary")) return;
  showsBasis = !target.closest(".basis").open;
  for (const each of all(".basis")) if (!each.contains(target)) each.open = showsBasis;
});
document.addEventListener("click", ({ target }) => cellAt(target)?.focus());
document.addEventListener("mouseover", ({ target }) => {
  const cell = cellAt(target);
  light("hovered", cell ? [cell, ...marksOf(cell.dataset.value)] : []);
});
document.addEventListener("shown", () => {
  for (const each of all(".basis")) each.open = showsBasis;
  if (!current()) return document.querySelector("#page [autofocus]")?.focus();
  choose(current());
  current().focus();
  if (current() === touchedBy(asking())[0]) asking().scrollIntoView({ block: "nearest" });
});
