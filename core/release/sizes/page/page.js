// Draws the size report that the page holds. Names reach the document only as text nodes.

/**
 * @typedef {[label: string, type: number, size: number, growth: number, change: number, duplicates: number,
 *   unused: number, packedInto: string]} Row
 * @typedef {{name: string, platform: string, size: number, count: number, growth: number, budget: number,
 *   budgetText: string, rows: Row[]}} Package
 * @typedef {{name: string, color: string}} Type
 * @typedef {{project: string, locale: string, compares: boolean, platforms: string[], words: Record<string, string>,
 *   types: Type[], packages: Package[]}} Report
 * @typedef {{size: number, growth: number, duplicated: number, unused: number, packed: number,
 *   count: number}} Weight
 * @typedef {Weight & {label: string, path: string, type: Type, parent?: Item, parts: Item[], row?: Row}} Item
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Report} */
const report = JSON.parse(byId('data').textContent ?? '');
const { words } = report;
const changes = ['unknown', 'same', 'added', 'resized', 'removed'];
const [smallestTile, headingHeight, framePadding, maxFolderDepth, maxRows, maxOpenParts] = [160, 23, 3, 32, 300, 30];
const filter = /** @type {HTMLInputElement} */ (byId('filter'));
const choice = { platform: report.platforms[0], arrangement: 'folder', tab: 'contents' };
/** @type {Item[]} */
let resources = [];
let root = makeTree();
let shown = root;

/** @param {string} pattern @param {(string | number)[]} values */
function fill(pattern, ...values) {
  return pattern.replace(/%(\d)/g, (_, number) => values[number - 1].toLocaleString(report.locale));
}

/** @param {number} bytes */
function sizeText(bytes) {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 4);
  const digits = { minimumFractionDigits: power && 1, maximumFractionDigits: power && 1 };
  return `${(bytes / 1000 ** power).toLocaleString(report.locale, digits)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

/** @param {number} bytes */
function growthText(bytes) {
  return bytes === 0 ? '' : (bytes > 0 ? '+' : '−') + sizeText(Math.abs(bytes));
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {() => void} action @param {(Node | string)[]} children */
function button(action, ...children) {
  const element = make('button', '', ...children);
  element.onclick = action;
  return element;
}

/** @param {string} color */
function swatch(color) {
  const element = make('span', 'swatch');
  element.style.setProperty('--color', color);
  return element;
}

/** @param {string} label @param {Item} [parent] @returns {Item} */
function makeItem(label, parent) {
  const path = parent?.parent ? `${parent.path}/${label}` : label;
  return { label, path, parent, type: report.types[0], parts: [], size: 0, growth: 0, duplicated: 0, unused: 0,
    packed: 0, count: 0 };
}

/** @param {Weight} sum @param {Weight} part */
function addWeight(sum, part) {
  for (const key of /** @type {const} */ (['size', 'growth', 'duplicated', 'unused', 'packed', 'count']))
    sum[key] += part[key];
}

/** @param {Item} item */
function sumUp(item) {
  for (const part of item.parts) addWeight(item, sumUp(part));
  item.parts.sort((first, second) => second.size - first.size);
  item.type = item.parts[0]?.type ?? item.type;
  return item;
}

/** The chosen platform's resources in the chosen arrangement. */
function makeTree() {
  const top = makeItem(report.project);
  const packages = report.packages.filter(({ platform }) => platform === choice.platform);
  /** @type {Map<string, Item>} */
  const groups = new Map();
  const groupIn = (/** @type {Item} */ parent, /** @type {string} */ label) => {
    const key = parent.parent ? `${parent.path}/${label}` : label;
    if (!groups.has(key)) groups.set(key, parent.parts[parent.parts.push(makeItem(label, parent)) - 1]);
    return /** @type {Item} */ (groups.get(key));
  };
  resources = packages.flatMap(({ name, rows }) => rows.map((row) => {
    const [label, typeIndex, size, growth, change, duplicates, unused, packedInto] = row;
    const type = report.types[typeIndex];
    const path = packages.length > 1 ? `${name}:${label}` : label;
    const pieces = label.split('/');
    const folders = pieces.splice(0, Math.min(pieces.length - 1, maxFolderDepth));
    const steps = choice.arrangement === 'folder' ? [name, ...folders, pieces.join('/')]
      : choice.arrangement === 'package' ? [name, type.name, label] : [type.name, path];
    const parent = steps.slice(0, -1).reduce(groupIn, top);
    const item = { label: steps[steps.length - 1], path, parent, type, parts: [], row, size, growth,
      duplicated: duplicates < 0 ? 0 : size, unused: unused * size, packed: packedInto ? size : 0,
      count: changes[change] === 'removed' ? 0 : 1 };
    parent.parts.push(item);
    return item;
  }));
  return sumUp(top);
}

/** Bruls, Huizing and van Wijk, "Squarified Treemaps", 2000. @param {number[]} weights @param {Rect} area */
function squarify(weights, { x, y, width, height }) {
  /** @type {Rect[]} */
  const rects = [];
  for (let left = weights.reduce((sum, weight) => sum + weight, 0); rects.length < weights.length;) {
    const [side, other] = [Math.min(width, height), Math.max(width, height)];
    let [end, taken, least, most, best] = [rects.length, 0, Infinity, 0, Infinity];
    for (; end < weights.length; taken += weights[end++]) {
      [least, most] = [Math.min(least, weights[end]), Math.max(most, weights[end])];
      const square = (taken + weights[end]) ** 2 * other / (left * side);
      const aspect = Math.max(most / square, square / least);
      if (aspect > best) break;
      best = aspect;
    }
    const thickness = other * taken / left;
    let along = 0;
    for (const weight of weights.slice(rects.length, end)) {
      const length = side * weight / taken;
      rects.push(width >= height ? { x, y: y + along, width: thickness, height: length }
        : { x: x + along, y, width: length, height: thickness });
      along += length;
    }
    if (width >= height) [x, width] = [x + thickness, width - thickness];
    else [y, height] = [y + thickness, height - thickness];
    left -= taken;
  }
  return rects;
}

/** A tile's colour, and how strongly it shows. @param {Item} item @returns {[string, number]} */
function tintOf({ type, size, growth, duplicated, unused, packed }) {
  if (choice.tab === 'growth')
    return [growth > 0 ? 'var(--grew)' : 'var(--shrank)', growth && 0.4 + 0.6 * Math.min(Math.abs(growth) / size, 1)];
  const marked = { duplicates: duplicated, unused, packed }[choice.tab] ?? size;
  return [type.color, marked && 0.4 + 0.6 * marked / size];
}

/** @param {Item} item @param {Rect} rect @param {number} depth @param {DocumentFragment} map */
function drawTile(item, { x, y, width, height }, depth, map) {
  const isFrame = item.parts.length > 0 && width >= 3 * headingHeight && height >= 2.2 * headingHeight;
  const tile = make('div', isFrame ? `tile frame${depth % 2 ? ' inner' : ''}` : 'tile');
  const figure = choice.tab === 'growth' && item.growth ? growthText(item.growth) : sizeText(item.size);
  if (width >= 44 && height >= 26) tile.append(make('div', '', item.label));
  if (isFrame ? width >= 130 : width >= 64 && height >= 44) tile.append(make('div', '', figure));
  tile.title = [item.path, item.row && item.type.name, sizeText(item.size), growthText(item.growth)].filter(Boolean).join('\n');
  const [left, top] = [Math.round(x) + 1, Math.round(y) + 1];
  Object.assign(tile.style, { left: `${left}px`, top: `${top}px`,
    width: `${Math.round(x + width) - left - 1}px`, height: `${Math.round(y + height) - top - 1}px` });
  const [color, share] = tintOf(item);
  tile.style.setProperty('--color', color);
  tile.style.setProperty('--share', String(share));
  tile.onclick = () => zoom(item.parts.length > 0 ? item : item.parent ?? root);
  map.append(tile);
  if (isFrame) {
    drawParts(item, { x: x + framePadding, y: y + headingHeight, width: width - 2 * framePadding,
      height: height - headingHeight - framePadding }, depth + 1, map);
  }
}

/** @param {Item} item @param {Rect} area @param {number} depth @param {DocumentFragment} map */
function drawParts(item, area, depth, map) {
  const parts = item.parts.filter(({ size }) => size / item.size * area.width * area.height >= smallestTile);
  const rest = makeItem('', item);
  for (const part of item.parts.slice(parts.length)) addWeight(rest, part);
  const label = fill(words.smaller, rest.count);
  if (rest.size > 0) parts.push({ ...rest, label, path: label, type: item.parts[parts.length].type });
  squarify(parts.map(({ size }) => size), area).forEach((rect, index) => drawTile(parts[index], rect, depth, map));
}

function drawMap() {
  const tiles = document.createDocumentFragment();
  drawParts(shown, { x: 0, y: 0, width: byId('map').clientWidth, height: byId('map').clientHeight }, 0, tiles);
  byId('map').replaceChildren(tiles);
}

function drawTrail() {
  byId('trail').replaceChildren();
  for (let /** @type {Item | undefined} */ item = shown; item; item = item.parent) {
    byId('trail').prepend(button(zoom.bind(null, item), item.label));
    if (item.parent) byId('trail').prepend(make('span', '', '›'));
  }
}

function drawLegend() {
  /** @type {Map<Type, number>} */
  const sizes = new Map();
  for (const { type, size } of resources) sizes.set(type, (sizes.get(type) ?? 0) + size);
  const entries = choice.tab === 'growth' ? [['var(--grew)', words.grew, ''], ['var(--shrank)', words.shrank, '']]
    : [...sizes].filter(([, size]) => size > 0).sort((first, second) => second[1] - first[1])
      .map(([type, size]) => [type.color, type.name, sizeText(size)]);
  byId('legend').replaceChildren(...entries.map(([color, name, size]) =>
    make('span', '', swatch(color), `${name} `, make('span', 'muted', size))));
}

/** @param {Package} one */
function packageCard({ name, size, count, growth, budget, budgetText }) {
  const gauge = make('span', '');
  gauge.style.width = `${budget < 0 ? 0 : Math.min(size / budget, 1) * 100}%`;
  const isOver = budget >= 0 && size > budget;
  const card = button(() => {
    if (choice.arrangement === 'type') choose('arrangement', 'folder');
    zoom(root.parts.find(({ label }) => label === name) ?? root);
  }, make('span', 'name', name), make('span', 'weight', sizeText(size)),
  make('span', 'small muted', fill(words.resources, count)),
  make('span', `small ${growth > 0 ? 'grew' : 'shrank'}`, growthText(growth)), make('span', 'gauge', gauge),
  make('span', 'small muted budget', budgetText || words.noBudget));
  card.className = `card ${isOver ? 'over' : size > 0.9 * budget ? 'near' : ''}`;
  return card;
}

/** Sets of equal resources, the most wasteful first. @param {(item: Item) => boolean} matches */
function duplicateSets(matches) {
  /** @type {Map<number, Item>} */
  const sets = new Map();
  for (const item of resources.filter(({ duplicated }) => duplicated > 0)) {
    const index = item.row?.[5] ?? 0;
    const set = sets.get(index) ?? { ...makeItem(''), type: item.type };
    sets.set(index, set);
    set.parts.push(item);
    addWeight(set, item);
    set.path = fill(words.copies, set.count, sizeText(set.size - item.size));
  }
  return [...sets].sort(([first], [second]) => first - second).map(([, set]) => set).filter((set) => set.parts.some(matches));
}

/** @param {string} tab @returns {Item[]} */
function itemsOf(tab, text = '') {
  const matches = (/** @type {Item} */ { path }) => !text || path.toLowerCase().includes(text);
  if (tab === 'duplicates') return duplicateSets(matches);
  if (tab === 'growth') {
    return resources.filter((item) => (item.row?.[4] ?? 0) > changes.indexOf('same') && matches(item))
      .sort((first, second) => Math.abs(second.growth) - Math.abs(first.growth));
  }
  if (tab === 'contents' && !text)
    return shown.parts.flatMap((part) => shown === root && part.parts.length <= maxOpenParts ? [part, ...part.parts] : part);
  return resources.filter((item) => (tab === 'contents' || item.row?.[tab === 'packed' ? 7 : 6]) && matches(item))
    .sort((first, second) => second.size - first.size);
}

/** @param {Item} item */
function listRow(item) {
  const isPart = choice.tab === 'contents' && !filter.value.trim();
  const text = isPart ? item.label : item.path;
  const name = make('td', '', isPart && item.parts.length > 0 ? button(() => zoom(item), `${text} ›`) : text);
  name.title = item.path;
  if (item.row || isPart) name.prepend(swatch(item.type.color));
  const note = choice.tab === 'packed' ? fill(words.alsoIn, item.row?.[7] ?? '') : words[changes[item.row?.[4] ?? 0]];
  if (note) name.append(make('small', '', note));
  const isMember = isPart ? item.parent !== shown : choice.tab === 'duplicates' && item.row;
  const row = make('tr', isMember ? 'member' : '', name, make('td', '', sizeText(item.size)));
  if (report.compares) row.append(make('td', item.growth > 0 ? 'grew' : 'shrank', growthText(item.growth)));
  return row;
}

function drawList() {
  const found = itemsOf(choice.tab, filter.value.trim().toLowerCase());
  const items = choice.tab === 'duplicates' ? found.flatMap((set) => [set].concat(set.parts)) : found;
  byId('rows').replaceChildren(...items.slice(0, maxRows).map(listRow));
  const note = items.length === 0 ? words.nothing : items.length > maxRows ? fill(words.more, items.length - maxRows) : '';
  if (note) byId('rows').append(make('tr', '', make('td', 'muted', note)));
  byId('hint').textContent = words[`${choice.tab}Note`] ?? '';
}

/** @param {Item} item */
function zoom(item) {
  shown = item;
  drawTrail();
  drawMap();
  drawList();
}

/** @param {keyof typeof choice} key @param {string[]} values @param {(value: string) => (Node | string)[]} labelOf */
function drawChoices(key, values, labelOf) {
  const group = byId(`${key}s`);
  const hadFocus = group.contains(document.activeElement);
  const buttons = values.map((value) => Object.assign(button(() => choose(key, value), ...labelOf(value)),
    { ariaPressed: String(value === choice[key]) }));
  group.replaceChildren(...buttons);
  if (hadFocus) buttons[values.indexOf(choice[key])].focus();
}

/** @param {keyof typeof choice} key @param {string} value */
function choose(key, value) {
  choice[key] = value;
  if (key !== 'tab') shown = root = makeTree();
  drawAll();
}

function drawAll() {
  drawChoices('platform', report.platforms, (platform) => [platform]);
  drawChoices('arrangement', ['folder', 'package', 'type'], (name) => [words[name]]);
  drawChoices('tab', ['contents', ...report.compares ? ['growth'] : [], 'duplicates', 'unused', 'packed'], (tab) =>
    [words[tab], make('span', 'muted', tab === 'contents' ? '' : fill(' %1', itemsOf(tab).length))]);
  byId('packages').replaceChildren(...report.packages.filter(({ platform }) => platform === choice.platform).map(packageCard));
  drawLegend();
  zoom(shown);
}

document.documentElement.lang = report.locale;
byId('subtitle').textContent = words.subtitle;
byId('notes').textContent = words.notes;
byId('platforms').ariaLabel = words.platform;
byId('arrangements').ariaLabel = words.arrangement;
byId('head').append(make('tr', '', ...[words.name, words.size, ...report.compares ? [words.growth] : []].map((text) => make('th', '', text))));
filter.placeholder = filter.ariaLabel = words.filter;
filter.oninput = drawList;
drawAll();
new ResizeObserver(drawMap).observe(byId('map'));
