// Keeps an unseen element over each of egui's controls and sentences, for screen readers.

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string | null} role
 * @property {string} name
 * @property {number[]} box
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {boolean} isLive
 */

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
let shown = "";

/** @param {string} json */
export function mirror(json) {
    if (json === shown) return;
    shown = json;
    const parent = /** @type {HTMLElement} */ (document.getElementById("mirror"));
    /** @type {Item[]} */
    const items = JSON.parse(json);
    const before = elements;
    elements = new Map(items.map(({ id }) => [id, before.get(id) ?? document.createElement("div")]));
    for (const [id, element] of before) if (!elements.has(id)) element.remove();

    let next = parent.firstElementChild;
    for (const item of items) {
        const element = /** @type {HTMLElement} */ (elements.get(item.id));
        describe(element, item);
        // An element that is moved loses the reader's place.
        if (element === next) next = element.nextElementSibling;
        else parent.insertBefore(element, next);
    }
    const news = items.filter((item) => item.isLive).map((item) => item.name).join(" ");
    const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
    if (announcer.textContent !== news) announcer.textContent = news;
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function describe(element, { id, role, name, box, isOn, isDisabled }) {
    if (element.textContent !== name) element.textContent = name;
    element.dataset.id = id;
    element.role = role;
    element.ariaDisabled = isDisabled ? "true" : null;
    element[role === "button" ? "ariaPressed" : "ariaChecked"] = isOn === null ? null : String(isOn);
    const [left, top, width, height] = box.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
}
