// Sending decisions, and showing the page that follows without a reload.
const STEPS = "cardledger-steps";
const toast = document.getElementById("toast");
let fading;

export const isBusy = () => document.body.ariaBusy === "true";

export function say(message, { fault = false } = {}) {
  clearTimeout(fading);
  toast.textContent = message;
  toast.className = fault ? "fault" : "";
  if (!fault) fading = setTimeout(() => (toast.textContent = ""), 4000);
}

/** One thing at a time. A failure is told in `faults`, or else in the toast. */
export async function busily(work, faults) {
  if (isBusy()) return;
  document.body.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    const message = error instanceof TypeError ? "The app does not answer. Is it still running?" : error.message;
    if (faults?.checkVisibility()) faults.textContent = message;
    else say(message, { fault: true });
  } finally {
    document.body.ariaBusy = "false";
  }
}

export async function fragment(url) {
  const response = await fetch(url);
  if (response.redirected) location.reload();
  if (!response.ok) throw new Error(await messageOf(response));
  return response.text();
}

export function post(url, body, faults) {
  return busily(async () => {
    const from = here();
    const screen = document.querySelector("[data-screen]")?.dataset.screen;
    const answer = await send(url, { screen, ...body });
    if (answer.step) keepSteps([...steps(), { step: answer.step, from }]);
    await show(answer.url ?? from, answer.html);
    say(answer.message);
  }, faults);
}

export function undo() {
  return busily(async () => {
    const last = steps().at(-1);
    if (!last) return say("Nothing to undo in this tab. Any value’s page can undo its last decision.");
    const forget = () => keepSteps(steps().slice(0, -1));
    const answer = await send("/undo", { step: last.step }, forget);
    forget();
    await show(last.from);
    say(answer.message);
  });
}

async function send(url, body, onStale) {
  const token = document.cookie.match(/cardledger-csrf=([^;]+)/)?.[1] ?? "";
  const headers = { "content-type": "application/json", "x-csrf-token": token };
  const response = await fetch(url + location.search, { method: "POST", headers, body: JSON.stringify(body) });
  if (response.ok) return response.json();
  if (response.status === 409) {
    onStale?.();
    await show(here());
  }
  throw new Error(await messageOf(response));
}

async function show(url, html) {
  html ??= await (await fetch(url, { headers: { accept: "text/html" } })).text();
  const next = new DOMParser().parseFromString(html, "text/html");
  const moved = url !== here();
  document.dispatchEvent(new Event("leaving"));
  document.getElementById("page").replaceWith(next.getElementById("page"));
  document.title = next.title;
  if (moved) history.pushState(null, "", url);
  if (moved) scrollTo(0, 0);
  document.dispatchEvent(new Event("shown"));
}

const here = () => location.pathname + location.search;
const steps = () => JSON.parse(sessionStorage.getItem(STEPS) ?? "[]");
const keepSteps = (all) => sessionStorage.setItem(STEPS, JSON.stringify(all.slice(-200)));
const messageOf = async (response) =>
  (await response.json().catch(() => null))?.message ?? `The app failed (${response.status}). See its terminal.`;

addEventListener("popstate", () => location.reload());
