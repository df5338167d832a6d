// A value's page: what later releases say of it, its lasting address in full, and its mark scrolled into view.
(() => {
  const notice = document.querySelector("#later");
  const [release, what, differences, reason] = (typeof LATER !== "undefined" && LATER[notice?.dataset.id]) || [0];
  if (release > RELEASE.number) {
    const happened = what === "removed" ? "no longer has this value" : `${what === "withdrawn" ? "withdrew" : what} this value`;
    notice.querySelector("strong").textContent = `Release ${release} ${happened}.`;
    notice.querySelector("small").textContent = [...differences, reason].filter(Boolean).join(" · ");
    notice.hidden = false;
  }
  const lasting = document.querySelector("#lasting");
  if (lasting) lasting.textContent = lasting.href;
  for (const mark of document.querySelectorAll(".crop rect, .excerpt mark")) {
    const frame = mark.closest(".scroll");
    frame.scrollLeft = mark.getBoundingClientRect().right - frame.getBoundingClientRect().right + 30;
  }
})();
