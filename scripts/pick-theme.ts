/** Runs in the page: opens the wardrobe at its themes, and gives a function that picks the next and waits for it. */
export const OPEN_THEMES = `(async () => {
  const until = async (find) => {
    while (!find()) await new Promise((done) => setTimeout(done));
    return find();
  };
  document.getElementById("open-wardrobe").click();
  (await until(() => document.querySelector(".wardrobe[open] .tabs :last-child"))).click();
  await until(() => document.querySelector(".gallery [name=theme]"));
  return async () => {
    const themes = [...document.querySelectorAll(".gallery input")];
    const before = localStorage["icejump.save"];
    themes[(themes.findIndex(({ checked }) => checked) + 1) % themes.length].click();
    await until(() => localStorage["icejump.save"] !== before);
  };
})()`;
