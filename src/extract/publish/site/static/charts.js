// What the charts share. Scripts are classic, not modules, so that a release also works from disk.
const Charts = (() => {
  const root = document.body.dataset.root;
  const TONES = { verified: "#17663f", corrected: "#1f4fa3", disputed: "#a52a2a", unverified: "#b87400" };
  const COLOURS = ["#1f4fa3", "#c2571a", "#17806a", "#8a4fb0", "#8a6d00", "#b03a6b", "#3f8fc4", "#5c6675"];
  const SHAPES = [
    d3.symbolCircle, d3.symbolSquare, d3.symbolTriangle, d3.symbolDiamond, d3.symbolCross, d3.symbolStar, d3.symbolWye,
  ];
  const turned = (shape, angle) => ({
    draw(path, size) {
      const turn = (x, y) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
      const moveTo = (x, y) => path.moveTo(...turn(x, y));
      const lineTo = (x, y) => path.lineTo(...turn(x, y));
      shape.draw({ moveTo, lineTo, closePath: () => path.closePath() }, size);
    },
  });
  SHAPES.push(
    ...[Math.PI, Math.PI / 2, -Math.PI / 2].map((angle) => turned(d3.symbolTriangle, angle)),
    turned(d3.symbolCross, Math.PI / 4), turned(d3.symbolDiamond, Math.PI / 2), turned(d3.symbolWye, Math.PI),
  );

  const dataOf = (chart) => JSON.parse(chart.querySelector("script").textContent);
  const distinct = (items) => [...new Set(items)];
  const cycle = (choices, names) => (name) => choices[Math.max(names.indexOf(name), 0) % choices.length];

  function add(parent, tag, text = "", className = "") {
    return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
  }

  /** A line of the key, from [label, shape, colour] for each entry. */
  function key(parent, entries) {
    const line = add(parent, "p", "", "key");
    for (const [label, shape, colour] of entries) {
      const sign = d3.create("svg").attr("width", 14).attr("height", 14).attr("viewBox", "-7 -7 14 14");
      sign.append("path").attr("d", d3.symbol(shape, 64)()).attr("fill", colour);
      add(line, "span", label).prepend(sign.node());
    }
  }

  /** An axis that takes in zero, and has a length even if every value is zero. */
  function fromZero(numbers) {
    const [low, high] = d3.extent([0, ...numbers]);
    return { domain: [low, low === high ? 1 : high], nice: true, grid: true };
  }

  /** Options for dots that link to their values, and are hollow for a secondary write-up. */
  const dots = (colour) => ({
    r: 4.5,
    stroke: colour,
    fill: (point) => (point.secondary ? "#fff" : colour(point)),
    fillOpacity: (point) => (point.estimated && !point.secondary ? 0.25 : 0.8),
    href: (point) => root + point.href,
    title: "title",
  });

  const plot = (options) =>
    Plot.plot({ style: { font: "inherit", fontSize: "12px" }, color: { type: "identity" }, ...options });

  /** Draws now, and again when the width changes. */
  function keepDrawn(chart, draw) {
    const stage = add(chart, "div");
    let width;
    const redraw = () => {
      stage.replaceChildren();
      draw(stage, (width = chart.clientWidth));
    };
    new ResizeObserver(() => ![0, width].includes(chart.clientWidth) && redraw()).observe(chart);
    redraw();
    return redraw;
  }

  return { TONES, COLOURS, SHAPES, add, cycle, dataOf, distinct, dots, fromZero, keepDrawn, key, plot };
})();
