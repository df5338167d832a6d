// Drawing a box on a page, with the mouse or the arrow keys.
import { openDialog } from "./forms.js";
import { say } from "./requests.js";
import { sheetInView } from "./source.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 6; // points
let drawn = null;
let anchor = null;

const source = () => document.querySelector(".source");

export const isDrawing = () => Boolean(document.querySelector(".source.drawing"));

export function draw() {
  if (isDrawing()) return stop();
  source().classList.add("drawing");
  const view = document.querySelector(".sheets").getBoundingClientRect();
  const svg = sheetInView().querySelector("svg");
  const { x, y } = pointIn(svg, { clientX: view.x + view.width / 2, clientY: view.y + view.height / 2 });
  place(svg, x - 30, y - 9, 60, 18);
  say("Drag a box round the value. Or move this one with the arrows, size it with Shift, and press Enter.");
}

export function onDrawingKey(event) {
  if (event.key === "Escape" || event.key === "d") stop();
  else if (event.key === "Enter") finish();
  else if (ARROWS[event.key]) nudge(ARROWS[event.key], event.shiftKey);
  else return;
  event.preventDefault();
}

function nudge([across, down], sizing) {
  const { x, y, width, height } = drawn.getBBox();
  const [dx, dy] = [across * STEP, down * STEP];
  if (sizing) place(drawn.parentNode, x, y, Math.max(width + dx, STEP), Math.max(height + dy, STEP));
  else place(drawn.parentNode, x + dx, y + dy, width, height);
  drawn.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function place(svg, x, y, width, height) {
  drawn ??= document.createElementNS(svg.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ x, y, width, height, class: "drawn" })) drawn.setAttribute(name, value);
  svg.append(drawn);
}

function finish() {
  const { x, y, width, height } = drawn.getBBox();
  const box = [x, y, x + width, y + height].map((edge) => edge.toFixed(1));
  source().classList.remove("drawing");
  say("");
  openDialog(`${source().dataset.add}&page=${drawn.closest(".sheet").dataset.number}&box=${box}`);
}

function stop() {
  source()?.classList.remove("drawing");
  drawn?.remove();
}

const pointIn = (svg, { clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());

document.addEventListener("pointerdown", (event) => {
  const svg = isDrawing() && event.target.closest(".sheet svg");
  if (!svg) return;
  event.preventDefault();
  anchor = pointIn(svg, event);
  place(svg, anchor.x, anchor.y, 0, 0);
});

document.addEventListener("pointermove", (event) => {
  if (!anchor) return;
  const { x, y } = pointIn(drawn.parentNode, event);
  place(drawn.parentNode, Math.min(x, anchor.x), Math.min(y, anchor.y), Math.abs(x - anchor.x), Math.abs(y - anchor.y));
});

document.addEventListener("pointerup", () => {
  if (anchor && drawn.getBBox().width > 2 && drawn.getBBox().height > 2) finish();
  anchor = null;
});

// In the form, the line that is being filled in shows its box on the page.
document.addEventListener("focusin", ({ target }) => {
  const box = target.closest(".lines tr")?.querySelector("[name$='.box']")?.value.split(";").map(Number);
  const svg = box && document.querySelector(`.sheet[data-number="${target.form.dataset.page}"] svg`);
  if (svg) place(svg, box[0], box[1], box[2] - box[0], box[3] - box[1]);
});

document.getElementById("dialog").addEventListener("close", stop);
