// The page's frame: light or dark, the menu on a phone, and the links in the header.
import { download } from "../core/download.js";
import { guardGestures } from "../core/gestures.js";
import { acceptPass } from "../learner/shelf-pass.js";
import { fitOpeningBoard } from "./opening.js";

const KEY = "ttt.theme";
const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (system.matches ? "dark" : "light");

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

function savedTheme() {
  try {
    const saved = localStorage.getItem(KEY);
    return saved === "dark" || saved === "light" ? saved : null;
  } catch {
    return null;
  }
}

/** @param {string} theme */
function showTheme(theme = savedTheme() ?? systemTheme()) {
  root.dataset.theme = theme;
  const button = document.querySelector("[data-action=theme]");
  button?.setAttribute("aria-pressed", String(theme === "dark"));
}

function switchTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  showTheme(theme);
  try {
    // Switching back to the device's own theme means following the device again.
    if (theme === systemTheme()) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, theme);
  } catch {
    // Where storage is blocked, the choice lasts for this page.
  }
}

function connectMenu() {
  const button = find("[data-action=menu]");
  const isOpen = () => button.getAttribute("aria-expanded") === "true";
  /** @param {boolean} open */
  const setOpen = (open) => {
    button.setAttribute("aria-expanded", String(open));
    root.classList.toggle("menu-open", open);
  };
  button.addEventListener("click", () => setOpen(!isOpen()));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    setOpen(false);
    button.focus();
  });
  document.addEventListener("click", ({ target }) => {
    const pressed = /** @type {Element} */ (target);
    const isOutside = !pressed.closest(".frame-menu, [data-action=menu]");
    if (isOutside || pressed.closest("a")) setOpen(false);
  });
  // Back may bring the page again just as it was left.
  addEventListener("pagehide", () => setOpen(false));
  find(".frame-menu li.current > a")?.setAttribute("aria-current", "page");
}

function connectLinks() {
  // The hash of the address may hold a game. So the skip link must not change the hash, and a
  // link to another edition passes it on.
  find(".frame-skip").addEventListener("click", (event) => {
    event.preventDefault();
    find("main").focus();
  });
  for (const link of document.querySelectorAll(".frame-header a[hreflang]")) {
    const follow = () => Object.assign(link, { search: location.search, hash: samePlace() });
    // A link may also be opened in a new tab, or copied, without a click.
    for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, follow);
  }
}

/** The hash for another edition, in which a section has the same number but another name. */
function samePlace() {
  const section = document.getElementById(location.hash.slice(1))?.closest("section[id]");
  const numbered = section?.querySelector(":scope > [id^=section_]");
  return numbered ? `#${numbered.id}` : location.hash;
}

/** From disk, `download` is ignored and `fetch` is forbidden. So the notebook comes as a script. */
function connectNotebook() {
  const link = document.querySelector(".frame-footer a[download]");
  if (!(link instanceof HTMLAnchorElement) || location.protocol !== "file:") return;
  /** @param {string} text */
  const tttSave = (text) => download(link.download, text, "application/x-ipynb+json");
  link.addEventListener("click", (event) => {
    event.preventDefault();
    Object.assign(window, { tttSave });
    const script = Object.assign(document.createElement("script"), { src: `${link.href}.js` });
    document.head.append(script);
  });
}

acceptPass();
root.classList.add("scripts");
guardGestures("body");
fitOpeningBoard();
showTheme();
system.addEventListener("change", () => showTheme());
addEventListener("storage", (event) => event.key === KEY && showTheme());
document.addEventListener("DOMContentLoaded", () => {
  showTheme();
  find("[data-action=theme]").addEventListener("click", switchTheme);
  connectMenu();
  connectLinks();
  connectNotebook();
});
