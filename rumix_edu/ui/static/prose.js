// The page's own text follows the learner's note names. `Wording.glossary` spells them.
// Both marks get past JupyterLab's sanitiser, and read as English until a widget is up:
//   <var>C E♭ G</var>                      note names
//   <span class="rx-german" hidden>…</span>  words for one system: english, german or solfege

const NAME = /\b[A-G](?:♯♯?|♭♭?|[𝄪𝄫]|)(?![\p{L}♯♭𝄪𝄫])/gu;
const PROSE = ":is(.jp-RenderedHTMLCommon, .rx-prose)";
let glossary;

function startsSentence(mark) {
  const before = new Range();
  before.setStart(mark.closest(`p, li, td, th, ${PROSE}`), 0);
  before.setEndBefore(mark);
  return /(^|[.!?]”?\s)\s*$/.test(before.toString());
}

function reword() {
  const { names, spelled } = glossary;
  for (const words of document.querySelectorAll(`${PROSE} :is(.rx-english, .rx-german, .rx-solfege)`)) {
    words.hidden = !words.classList.contains(`rx-${names}`);
  }
  for (const mark of document.querySelectorAll(`${PROSE} var:not([data-names="${names}"])`)) {
    const english = mark.dataset.english ?? mark.textContent;
    if (english.search(NAME) < 0) continue;
    Object.assign(mark.dataset, { english, names });
    const capital = startsSentence(mark);
    mark.textContent = english.replace(NAME, (name, at) => {
      const doubled = name.replace("𝄪", "♯♯").replace("𝄫", "♭♭");
      const own = (spelled[doubled] ?? name).replace("♯♯", "𝄪").replace("♭♭", "𝄫");
      return capital && !at ? own[0].toUpperCase() + own.slice(1) : own;
    });
  }
}

// Markdown is drawn late, and again when a cell is edited or scrolls into view.
const watcher = new MutationObserver((changes) => {
  if (changes.some(({ target }) => !target.closest(".rx-host"))) reword();
});

export function wordProse(given) {
  if (given.names === glossary?.names) return;
  glossary = given;
  watcher.observe(document.body, { childList: true, subtree: true });
  reword();
}
