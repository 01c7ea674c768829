/** Finds elements in the page, and gives them the types that the scripts need. */

/** Its `data-` attributes say how the page stands: whether Python is up, which build this is. */
export const root = document.documentElement;

/** @param {string} id of an element that is sure to be there */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function find(selector) {
  return document.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {NodeListOf<HTMLElement>}
 */
export function findAll(selector, within = document) {
  return within.querySelectorAll(selector);
}
