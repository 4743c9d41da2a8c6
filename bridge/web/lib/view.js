// The elements that follow a desk.

import { deskOf } from './desk.js';
import { morph } from './dom.js';

/** @import { Desk } from './desk.js' */
/** @import { Content } from './dom.js' */

export class View extends HTMLElement {
  #stop = () => {};

  connectedCallback() {
    const desk = deskOf(this);
    this.#stop = desk.watch(() => this.draw(desk));
    this.draw(desk);
  }

  disconnectedCallback() {
    this.#stop();
  }

  /** @param {Desk} desk */
  draw(desk) {
    morph(this, this.render(desk, this));
  }

  /** @type {(desk: Desk, element: HTMLElement) => Content} */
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
