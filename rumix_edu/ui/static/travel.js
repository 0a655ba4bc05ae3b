// Cards that travel. Two scenes are compared zone by zone, so no game has to say what moved.

const TIMING = { duration: 420, easing: "cubic-bezier(.25,.8,.3,1)" };
// A thing that has moved by fewer pixels than this is just put in its place.
const NEAR = 18;

// Where everything is, measured from the root so that scrolling moves nothing.
export function survey(root) {
  const origin = root.getBoundingClientRect();
  const measure = (element, down = 0.5) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2 - origin.left, y: top + height * down - origin.top, width };
  };
  const zones = new Map();
  const cards = new Map();
  for (const element of root.querySelectorAll("[data-zone]")) {
    const held = element.querySelectorAll(".rx-card");
    const size = Number(element.dataset.size ?? held.length);
    // By its top, which stays put as a column grows.
    const whole = { element, ...measure(element, 0) };
    zones.set(element.dataset.zone, { size, whole, ...measure(held[held.length - 1] ?? element) });
  }
  for (const element of root.querySelectorAll("[data-card]")) {
    const zone = element.closest("[data-zone]")?.dataset.zone;
    cards.set(element.dataset.card, { element, zone, ...measure(element) });
  }
  const backs = [...root.querySelectorAll(".rx-back[data-id]")].map((back) => [back.dataset.id, back]);
  return { zones, cards, backs: new Map(backs) };
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) > NEAR;

function shift(to, from) {
  to.element.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, TIMING);
}

// Over the other cards. Apart, because only a journey alone is drawn off the main thread.
function slide(to, from) {
  shift(to, from);
  to.element.animate({ zIndex: [50, 50] }, TIMING);
}

// A card that ends face down, or under others, is shown by a copy that flies there and goes.
function ghost(layer, from, to, index) {
  const copy = from.element?.cloneNode(true) ?? document.createElement("div");
  if (!from.element) copy.className = "rx-card rx-back";
  for (const name of ["data-id", "data-card", "data-act"]) copy.removeAttribute(name);
  const width = Math.min(from.width, 140);
  copy.style.cssText = `--rx-size:${width}px;position:absolute;left:${-width / 2}px;top:${-width * 0.65}px`;
  layer.append(copy);
  const frames = {
    translate: [`${from.x}px ${from.y}px`, `${to.x}px ${to.y}px`],
    scale: [1, Math.min(to.width / width, 1.5)],
  };
  copy.animate(frames, { ...TIMING, delay: index * 50, fill: "both" }).onfinish = () => copy.remove();
}

// A zone that gains no card moves as one thing, and its cards set out from where it takes them.
function carry(before, after) {
  for (const [name, { whole }] of after.zones) {
    const was = before.zones.get(name)?.whole;
    const held = [...after.cards.keys()].filter((key) => after.cards.get(key).zone === name);
    const cards = held.map((key) => before.cards.get(key));
    if (!was || !cards.length || cards.some((card) => card?.zone !== name) || !apart(was, whole)) continue;
    shift(whole, was);
    for (const card of cards) Object.assign(card, { x: card.x + whole.x - was.x, y: card.y + whole.y - was.y });
  }
}

export function travel(root, layer, before) {
  const after = survey(root);
  carry(before, after);
  const change = new Map([...after.zones].map(([name, zone]) => [
    name,
    zone.size - (before.zones.get(name)?.size ?? zone.size),
  ]));
  const settle = (name, by) => change.set(name, (change.get(name) ?? 0) + by);
  const gone = [...before.cards].filter(([key]) => !after.cards.has(key)).map(([, card]) => card);
  const source = () => {
    const name = [...change].find(([, by]) => by < 0)?.[0];
    if (name === undefined) return undefined;
    settle(name, 1);
    const index = gone.findIndex((card) => card.zone === name);
    return index < 0 ? before.zones.get(name) : gone.splice(index, 1)[0];
  };

  const arrived = [];
  for (const [key, card] of after.cards) {
    const was = before.cards.get(key);
    if (!was) arrived.push(card);
    else if (was.zone !== card.zone) {
      settle(was.zone, 1);
      settle(card.zone, -1);
      slide(card, was);
    } else if (apart(was, card)) shift(card, was);
  }
  const flip = (element) => element.animate({ scale: ["0 1", "1 1"] }, { duration: 180 });
  for (const card of arrived) {
    const from = change.get(card.zone) > 0 && source();
    if (from) {
      settle(card.zone, -1);
      slide(card, from);
    } else flip(card.element);
  }
  for (const [id, back] of after.backs) if (!before.backs.has(id)) flip(back);
  let flying = 0;
  for (const [name, zone] of after.zones) {
    for (let left = change.get(name); left > 0 && flying < 10; left--) {
      const from = source();
      if (from) ghost(layer, from, zone, flying++);
    }
  }
}
