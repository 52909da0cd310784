// Added to a scenario's page by the benchmark. It edits the first number of the form again and
// again, and logs the milliseconds from each Enter to the end of the frame that shows the result.
addEventListener("load", async () => {
  const EDITS = 12;
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const boxes = [...document.querySelectorAll("input")];
  const box = boxes.find((each) => each.closest("#calculator") && /^[1-9]/.test(each.value));
  const [, number = "", rest = ""] = /^([\d.]+)(.*)/.exec(box?.value ?? "") ?? [];
  const times = [];
  for (let edit = 0; box && edit < EDITS; edit++) {
    box.value = Number(number) + 1 + (edit % 3) + rest;
    const start = performance.now();
    box.dispatchEvent(new Event("input"));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    do await painted();
    while (document.body.matches(".not-updated"));
    times.push(performance.now() - start);
    if (!document.querySelector(".lead .yours")) return console.log("edits: failed");
  }
  console.log(`edits: ${times.join(" ")}`);
});
