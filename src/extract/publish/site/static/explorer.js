// One evaluation: a panel for each measure, a series for each condition, and filters that live in the address.
(() => {
  const form = document.querySelector("form.filters");
  const chart = document.querySelector("[data-chart=explorer]");
  const rows = [...document.querySelectorAll("#values tbody tr")];
  const { models, points, joins } = Charts.dataOf(chart);
  const conditions = Charts.distinct(points.map((point) => point.condition)).sort();
  const colourOf = Charts.cycle(Charts.COLOURS, conditions);
  const ROLES = {
    own: ["the model’s own value", d3.symbolCircle],
    restatement: ["restatement", d3.symbolDiamond],
    rival: ["another developer’s model", d3.symbolSquare],
    superseded: ["superseded edition", d3.symbolCross],
  };
  const SIGNS = { disputed: " ?", corrected: " ✎", unverified: " ○" };
  const POINT_WIDTH = 12;

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    for (const field of form.elements) {
      if (field.type === "checkbox") field.checked = asked.has(field.name) ? asked.get(field.name) === "1" : field.defaultChecked;
      else field.value = [...field.options].some(({ value }) => value === asked.get(field.name)) ? asked.get(field.name) : "*";
    }
  }

  function writeAddress() {
    const asked = new URLSearchParams();
    for (const field of form.elements) {
      if (field.type !== "checkbox" && field.value !== "*") asked.set(field.name, field.value);
      if (field.type === "checkbox" && field.checked !== field.defaultChecked) asked.set(field.name, +field.checked);
    }
    history.replaceState(null, "", asked.size ? `?${asked}` : location.pathname);
  }

  function filterRows() {
    const wanted = (row, field) =>
      field.type === "checkbox" ? field.checked || row.role !== field.name : ["*", row[field.name]].includes(field.value);
    for (const row of rows) row.hidden = ![...form.elements].every((field) => wanted(row.dataset, field));
    const shown = rows.filter((row) => !row.hidden);
    document.querySelector("#shown").textContent = shown.length.toLocaleString("en");
    const ids = new Set(shown.map((row) => row.dataset.id));
    return points.filter((point) => ids.has(point.id));
  }

  function links(shown) {
    const byId = new Map(shown.map((point) => [point.id, point]));
    return joins.map(([a, b, kind]) => ({ a: byId.get(a), b: byId.get(b), kind })).filter(({ a, b }) => a && b);
  }

  function panel(shown, axis, available) {
    const domain = models.filter((model) => shown.some((point) => point.model === model));
    // A model's points stand side by side: by condition, and then in the order of their documents.
    const beside = d3.group(d3.sort(shown, (point) => point.condition), (point) => point.model);
    const most = d3.max(beside.values(), (its) => its.length);
    const apart = Math.min(0.28, 0.8 / most);
    const width = Math.max(available, most > 1 ? 50 + (domain.length * POINT_WIDTH) / apart : 0); // the panel scrolls
    const x = (point) => {
      const its = beside.get(point.model);
      return domain.indexOf(point.model) + (its.indexOf(point) - (its.length - 1) / 2) * apart;
    };
    const colour = (point) => colourOf(point.condition);
    const room = (width - 50) / domain.length;
    const joined = (kind) => links(shown).filter((link) => link.kind === kind);
    const ends = { x1: ({ a }) => x(a), y1: ({ a }) => a.value, x2: ({ b }) => x(b), y2: ({ b }) => b.value };
    const line = { ...ends, stroke: ({ a }) => colour(a), strokeWidth: 1.5 };
    const gap = ({ a, b }) => (x(a) + x(b)) / 2;
    const ranged = shown.filter((point) => point.limits);
    const label = (point) => (room * (beside.get(point.model).length > 1 ? apart : 1) > 30 || /^[<>≤≥~]/.test(point.printed) ? point.printed : "") + (SIGNS[point.status] ?? "");
    return Charts.plot({
      width,
      height: room < 60 ? 300 : 220,
      marginTop: 30,
      marginBottom: room < 60 ? 110 : 48,
      x: { domain: [-0.5, domain.length - 0.5] },
      y: { ...axis, label: null },
      marks: [
        Plot.axisX(d3.range(domain.length), {
          label: null,
          tickFormat: (place) => domain[place],
          ...(room < 60 ? { tickRotate: -55, textOverflow: "ellipsis", lineWidth: 10 } : { lineWidth: room / 13 }),
        }),
        Plot.ruleY([0], { stroke: "#9aa3b0" }),
        Plot.link(joined("same"), { ...line, className: "same" }),
        Plot.link(joined("assumed"), { ...line, className: "assumed", strokeDasharray: "4 4" }),
        Plot.ruleX(joined("changed"), { className: "changed", x: gap, stroke: "#e0a030", strokeDasharray: "2 3" }),
        Plot.text(joined("changed").slice(0, 1), { x: gap, text: () => "test changed", frameAnchor: "top", dy: -26, fill: "#844b00" }),
        Plot.ruleX(ranged, { className: "limits", x, y1: (p) => p.limits[0], y2: (p) => p.limits[1], stroke: colour, marker: "tick" }),
        Plot.text(shown, { x, y: (point) => point.limits?.[1] ?? point.value, text: label, dy: -13, fontSize: 11, pointerEvents: "none" }),
        Plot.dot(shown, { ...Charts.dots(colour), x, y: "value", symbol: (point) => ROLES[point.role][1] }),
      ],
    });
  }

  function drawKey(stage, shown) {
    const has = (field, wanted) => shown.some((point) => point[field] === wanted);
    const named = conditions.filter((name) => has("condition", name));
    const colours = named.map((name) => [name || "no condition stated", d3.symbolCircle, colourOf(name)]);
    const shapes = Object.entries(ROLES).filter(([role]) => has("role", role)).map(([, entry]) => [...entry, "#5c6675"]);
    if (named.some(Boolean)) Charts.key(stage, colours);
    if (shown.some((point) => point.role !== "own")) Charts.key(stage, shapes);
  }

  function draw(stage) {
    const shown = filterRows();
    if (!shown.length) return Charts.add(stage, "p", "No numbers to draw with these filters.", "muted");
    drawKey(stage, shown);
    // The series that run through most models come first, and one with many points takes a whole row.
    const reach = (own) => Charts.distinct(own.map((point) => point.model)).length;
    const groups = d3.groups(shown, (point) => `${point.measure}|${point.scale}`);
    const panels = groups.sort(([a, one], [b, other]) => reach(other) - reach(one) || a.localeCompare(b));
    const grid = Charts.add(stage, "div", "", "panels");
    const cells = panels.map(([, own]) => [Charts.add(grid, "section", "", reach(own) > 4 || own.length > 8 ? "whole" : ""), own]);
    for (const [cell, own] of cells) {
      const alike = shown.filter((point) => point.scale === own[0].scale);
      const axis = Charts.fromZero(alike.flatMap((point) => point.limits ?? point.value));
      Charts.add(Charts.add(cell, "h3", own[0].measure || "Value"), "small", own[0].scale);
      Charts.add(cell, "div").append(panel(own, axis, cell.clientWidth));
    }
  }

  readAddress();
  const redraw = Charts.keepDrawn(chart, draw);
  form.addEventListener("change", () => {
    writeAddress();
    redraw();
  });
})();
