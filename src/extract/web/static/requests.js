// Sending decisions, and showing the page that follows without a reload.
const toast = document.getElementById("toast");
let fading;

export const isBusy = () => document.body.ariaBusy === "true";

export function say(message, { fault = false } = {}) {
  clearTimeout(fading);
  toast.textContent = message;
  toast.className = fault ? "fault" : "";
  if (!fault) fading = setTimeout(() => (toast.textContent = ""), 4000);
}

/** One thing at a time. A failure goes to `refused`, or else into the toast. */
export async function busily(work, refused = (error) => say(error.message, { fault: true })) {
  if (isBusy()) return;
  document.body.ariaBusy = "true";
  try {
    await work().catch(refused);
  } finally {
    document.body.ariaBusy = "false";
  }
}

export async function fragment(url) {
  const response = await request(url, {}, "The app does not answer. Is it still running?");
  if (response.redirected) location.reload();
  return response.text();
}

export function post(url, body, refused = showAfresh) {
  return busily(async () => {
    const from = here();
    const screen = document.querySelector("[data-screen]")?.dataset.screen;
    const answer = await send(url, { screen, ...body });
    if (answer.step) keepSteps([...steps().filter(({ step }) => step !== answer.step), { step: answer.step, from, cursor: body.cursor }]);
    if (url === "/sign-out") sessionStorage.clear();
    await show(answer.url ?? withCursor(from, body.cursor), answer.html);
    say(answer.message);
  }, refused);
}

export function undo() {
  const forget = () => keepSteps(steps().slice(0, -1));
  return busily(
    async () => {
      const last = steps().at(-1);
      if (!last) return say("Nothing to undo in this tab. Any value’s page can undo its last decision.");
      const answer = await send("/undo", { step: last.step });
      forget();
      await show(withCursor(last.from, last.cursor));
      say(answer.message);
    },
    (error) => (error.isStale && forget(), showAfresh(error)),
  );
}

/** Show the page as it now is. A dialog over it stays open. */
export const refresh = () => show(here(), undefined, { staying: true });

async function showAfresh(error) {
  say(error.message, { fault: true });
  if (error.isStale) await refresh();
}

async function send(url, body) {
  const token = document.cookie.match(/cardledger-csrf=([^;]+)/)?.[1] ?? "";
  const options = { method: "POST", headers: { "content-type": "application/json", "x-csrf-token": token }, body: JSON.stringify(body) };
  const lost = "No answer came, so this may or may not be recorded. Do it again: it counts only once.";
  return (await request(url + location.search, options, lost)).json();
}

async function request(url, options, ifLost) {
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) return response;
  const said = await response?.json().catch(() => null);
  const message = said?.message ?? (response?.status === 500 ? "The app failed. See its terminal." : ifLost);
  throw Object.assign(new Error(message), { isStale: response?.status === 409, asks: said?.asks });
}

async function show(url, html, { staying = false } = {}) {
  html ??= await (await fetch(url, { headers: { accept: "text/html" } })).text();
  const next = new DOMParser().parseFromString(html, "text/html");
  const moved = new URL(url, location).pathname !== location.pathname;
  document.dispatchEvent(new CustomEvent("leaving", { detail: { staying } }));
  document.getElementById("page").replaceWith(next.getElementById("page"));
  document.title = next.title;
  history[moved ? "pushState" : "replaceState"](null, "", url);
  if (moved) scrollTo(0, 0);
  document.dispatchEvent(new Event("shown"));
}

function withCursor(address, cursor) {
  const url = new URL(address, location);
  if (cursor) url.searchParams.set("value", cursor);
  return url.pathname + url.search;
}

const here = () => location.pathname + location.search;
// Each reviewer has steps of their own, whoever used the tab before.
const stepsKey = () => `cardledger-steps ${document.getElementById("page").dataset.reviewer}`;
const steps = () => JSON.parse(sessionStorage.getItem(stepsKey()) ?? "[]");
const keepSteps = (all) => sessionStorage.setItem(stepsKey(), JSON.stringify(all.slice(-200)));

addEventListener("popstate", () => location.reload());
