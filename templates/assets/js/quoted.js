// Shows the row that a guide quoted: "?quoted=L40S#by_gpu" names it as the quote does.
addEventListener("load", () => {
  "use strict";

  const name = new URLSearchParams(location.search).get("quoted")?.toLowerCase();
  const table = name && document.getElementById(location.hash.slice(1))?.querySelector("table");
  if (!table) return;
  const row = [...table.tBodies[0].rows]
    .flatMap((each) => [...each.cells])
    .sort((a, b) => a.cellIndex - b.cellIndex)
    .find((cell) => cell.firstChild?.textContent?.trim().toLowerCase() === name)?.parentElement;
  if (!row) return;
  for (let fold = row.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  /** @type {HTMLElement | null | undefined} */ (table.closest("section")?.querySelector(".unfold"))?.click();
  row.classList.add("quoted-row");
  row.scrollIntoView({ block: "center" });
});
