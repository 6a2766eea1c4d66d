"use strict";

// Children go in as nodes or as text, never as markup, so nothing in a corpus can become part of the page.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function addTabs(tables) {
  const panels = [...tables.children];
  const buttons = panels.map((panel) => element("button", { onclick: () => show(panel) }, panel.dataset.title));
  function show(chosen) {
    panels.forEach((panel, index) => {
      panel.classList.toggle("closed", panel !== chosen);
      buttons[index].setAttribute("aria-pressed", panel === chosen);
    });
  }
  tables.prepend(element("div", { className: "tabs" }, ...buttons));
  tables.classList.add("tabbed");
  show(panels[0]);
}

function confusionMatrix({ labels, counts }) {
  const header = element("tr", {}, element("td", {}), ...labels.map((label) => element("th", {}, label)));
  const rows = counts.map((row, reference) => {
    const total = row.reduce((sum, count) => sum + count);
    const cells = row.map((count, predicted) => {
      const className = predicted === reference ? "hit" : "miss";
      const cell = element("td", { className }, count ? count.toLocaleString("en") : "");
      cell.style.setProperty("--share", count && count / total);
      return cell;
    });
    return element("tr", {}, element("th", {}, labels[reference]), ...cells);
  });
  return element("table", {}, header, ...rows);
}

function judgedLine(pieces) {
  const nodes = pieces.map(([text, kind]) =>
    kind === "words" ? ` ${text}` : element("mark", { className: kind, title: kind }, text),
  );
  return element("p", { dir: "auto" }, ...nodes);
}

function addInspector(inspector) {
  const { references, lines, systems, shown } = JSON.parse(inspector.querySelector("script").textContent);
  const menus = [...inspector.querySelectorAll("select")];
  menus.forEach((menu, side) => {
    menu.append(...systems.map(({ name }) => new Option(name)));
    menu.selectedIndex = shown[side];
  });

  function draw() {
    const chosen = menus.map((menu) => systems[menu.selectedIndex]);
    inspector.querySelectorAll(".confusion").forEach((place, side) => {
      const { confusion, seed } = chosen[side];
      const caption = element("p", { className: "note" }, `seed ${seed}`);
      place.replaceChildren(confusion ? confusionMatrix(confusion) : "", caption);
    });
    const onlyDifferences = inspector.querySelector("input")?.checked;
    const rows = references.flatMap(([number, reference], index) => {
      const pair = chosen.map((system) => system.lines[index]);
      if (onlyDifferences && pair[0] === pair[1]) return [];
      const first = element("p", { dir: "auto" }, element("small", {}, number), reference);
      return element("div", { className: "side-by-side" }, first, ...pair.map((line) => judgedLine(lines[line])));
    });
    inspector.querySelector(".sentences").replaceChildren(...rows);
  }
  inspector.addEventListener("change", draw);
  draw();
}

document.querySelectorAll(".tables").forEach(addTabs);
document.querySelectorAll(".inspector").forEach(addInspector);
