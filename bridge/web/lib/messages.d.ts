// The bridge generates messages.js from locales/<tag>/page/*.ftl.

import type { Messages } from './fluent.js';

/** The tag of the language that stands in for a missing message. The schema's comments are written in it too. */
export const FALLBACK: string;

/** By language tag. */
export const MESSAGES: Record<string, Messages>;
