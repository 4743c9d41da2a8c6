// Custom elements that draw themselves again whenever their store changes.

import { storeOf } from './table-store.js';
import { morph } from './dom.js';

/** @import { TableStore } from './table-store.js' */
/** @import { Content } from './dom.js' */

export class View extends HTMLElement {
  #stop = () => {};

  connectedCallback() {
    const store = storeOf(this);
    this.#stop = store.watch(() => this.draw(store));
    this.draw(store);
  }

  disconnectedCallback() {
    this.#stop();
  }

  /** @param {TableStore} store */
  draw(store) {
    morph(this, this.render(store, this));
  }

  /** @type {(store: TableStore, element: HTMLElement) => Content} */
  render = () => null;
}

/** @param {string} name @param {View['render']} render */
export function define(name, render) {
  customElements.define(
    name,
    class extends View {
      /** @override */
      render = render;
    },
  );
}

customElements.define('dt-live', View);

/** A part of a dialog or a form that follows the table. @param {View['render']} render */
export const live = (render) => Object.assign(new View(), { render });
