// What is said above a widget when something outside the music has gone wrong.

const SAVE = { tag: "button", attrs: { class: "rx-button", "data-save": "" }, children: ["Save this game"] };

function notice(kind, text, ...buttons) {
  const children = [{ tag: "p", children: [text] }, ...buttons];
  return { tag: "div", attrs: { class: `rumix rx-notice ${kind}`, role: "alert" }, children };
}

export function lostNotice(text, game) {
  if (!game) return notice("rx-lost", text);
  const more = " The table will offer your game back. To be safe, save it now and open it in Settings.";
  return notice("rx-lost", text + more, SAVE);
}

export function noticesOf({ scene, keeper }, game) {
  const blocked = game
    ? ["This browser will not keep your game. You can play on, and save it as a file.", SAVE]
    : ["This browser will not keep your work. You can carry on, but a reload would lose it."];
  const name = { tag: "bdi", children: [scene.learner] };
  return [
    scene.learner && { tag: "p", attrs: { class: "rumix rx-whose" }, children: ["Working as ", name] },
    scene.error && notice("rx-error", `Sorry, something went wrong inside Rumix Edu: ${scene.error}`),
    keeper.blocked && notice("rx-storage", ...blocked),
    ...scene.notices.map((text) => notice("rx-storage", text)),
  ].filter(Boolean);
}
