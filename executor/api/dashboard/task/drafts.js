// What is typed inside an element with `data-draft` outlasts leaving the page and reloading it, until it is sent.

const restored = new WeakSet();

export const draftOf = (name) => JSON.parse(sessionStorage.getItem(`draft ${name}`) ?? "{}");
export const dropDraft = (name) => sessionStorage.removeItem(`draft ${name}`);

addEventListener("input", ({ target }) => {
  const name = target.closest("[data-draft]")?.dataset.draft;
  if (name) sessionStorage.setItem(`draft ${name}`, JSON.stringify({ ...draftOf(name), [target.name]: target.value }));
});

export function restoreDrafts() {
  for (const field of document.querySelectorAll("[data-draft] :is(input, textarea)")) {
    if (restored.has(field)) continue;
    restored.add(field);
    field.value = draftOf(field.closest("[data-draft]").dataset.draft)[field.name] ?? field.value;
  }
}
