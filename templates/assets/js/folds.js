// Opens the folds around what the address points to, which not every browser does by itself.
(() => {
  "use strict";

  function reveal() {
    const target = document.getElementById(location.hash.slice(1));
    let fold = target?.closest("details:not([open])");
    if (!fold) return;
    for (; fold; fold = fold.closest("details:not([open])")) fold.setAttribute("open", "");
    target?.scrollIntoView();
  }
  addEventListener("hashchange", reveal);
  reveal();
})();
