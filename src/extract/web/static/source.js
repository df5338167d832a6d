// The pane with the source: where it is scrolled to, and how large its pages are.
const ZOOMS = [1, 1.5, 2.2];
let level = 0;
let left = null;

const pane = () => document.querySelector(".sheets");
const sheetOf = (number) => pane().querySelector(`.sheet[data-number="${number}"]`);

export function sheetInView() {
  const { top, height } = pane().getBoundingClientRect();
  return [...pane().querySelectorAll(".sheet")].findLast((sheet) => sheet.getBoundingClientRect().top < top + height / 2);
}

export function turn(step) {
  const sheet = sheetOf(Number(sheetInView().dataset.number) + step);
  sheet?.scrollIntoView({ block: "start" });
}

export function zoom() {
  const sheet = sheetInView();
  level = (level + 1) % ZOOMS.length;
  pane().style.setProperty("--zoom", ZOOMS[level]);
  (sheet.querySelector(".current") ?? sheet).scrollIntoView({ block: "center", inline: "center" });
}

/** Bring the marks to the middle, unless they are all in view. */
export function reveal(marks) {
  if (!marks.length) return;
  const view = pane().getBoundingClientRect();
  const boxes = marks.map((mark) => mark.getBoundingClientRect());
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  if (top < view.top + 60 || bottom > view.bottom - 30) {
    pane().scrollTop += Math.min((top + bottom - view.top - view.bottom) / 2, top - view.top - view.height / 5);
  }
  if (boxes[0].left < view.left || boxes[0].right > view.right) pane().scrollLeft += boxes[0].left - view.left - view.width / 2;
}

function tellPage() {
  const number = sheetInView()?.dataset.number;
  if (!number) return;
  document.getElementById("page-number").value = number;
  document.getElementById("file").hash = `page=${number}`;
}

// A form makes the page behind it inert, and what it asks for is often a little further on in the edition.
const form = document.getElementById("dialog");
form.addEventListener("wheel", ({ clientX, clientY, deltaX, deltaY }) => {
  const { left, top } = form.getBoundingClientRect();
  if (clientX < left || clientY < top) pane()?.scrollBy(deltaX, deltaY);
}, { passive: true });
form.addEventListener("keydown", (event) => {
  const step = { PageDown: 0.8, PageUp: -0.8 }[event.key];
  if (!step || !pane()) return;
  event.preventDefault();
  pane().scrollBy(0, step * pane().clientHeight);
});

addEventListener("resize", () => reveal([...document.querySelectorAll(".sheets .current")]));

document.addEventListener("leaving", () => {
  left = pane() && { address: location.pathname, top: pane().scrollTop };
});

document.addEventListener("shown", () => {
  if (!pane()) return;
  pane().style.setProperty("--zoom", ZOOMS[level]);
  pane().addEventListener("scroll", tellPage);
  if (left?.address === location.pathname) return void (pane().scrollTop = left.top);
  const marks = document.querySelector("[data-screen]") ? [...pane().querySelectorAll("[data-for]")] : [];
  if (marks.length) reveal(marks);
  else sheetOf(pane().dataset.page)?.scrollIntoView();
});
