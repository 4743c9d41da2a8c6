// Game systems that change how Foundry behaves, in the ways that real ones do.

export const systems = {
  plain() {},

  /** Its tracker has the lowest first, and its actors know only the system's own statuses. */
  upward(CONFIG) {
    CONFIG.Combat.documentClass = class extends CONFIG.Combat.documentClass {
      _sortCombatants(a, b) {
        return (a.initiative ?? Infinity) - (b.initiative ?? Infinity) || a.id.localeCompare(b.id);
      }
    };
    CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
      async toggleStatusEffect(id) {
        throw new Error(`The system has no condition ${id}`);
      }
    };
  },

  /** It sorts by a flag of its own and needs a current turn. Marta's data is damaged, so she takes no effect. */
  cards(CONFIG) {
    CONFIG.Combat.documentClass = class extends CONFIG.Combat.documentClass {
      _sortCombatants(a, b) {
        return (a.getFlag('cards', 'card') ?? 0) - (b.getFlag('cards', 'card') ?? 0) || a.id.localeCompare(b.id);
      }
      async update(changed, options) {
        if (changed.turn === null) throw new TypeError('There is no combatant at turn null');
        return super.update(changed, options);
      }
    };
    CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
      async createEmbeddedDocuments(...args) {
        if (this.id === 'marta') throw new Error('Her data is not valid');
        return super.createEmbeddedDocuments(...args);
      }
    };
  },
};
