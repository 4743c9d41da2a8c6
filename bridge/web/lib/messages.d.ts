// The bridge generates messages.js from locales/<tag>/page/*.ftl.

import type { Messages } from './fluent.js';

/** The tag of the language that stands in for a missing message. */
export const FALLBACK: string;

/** By language tag. */
export const MESSAGES: Record<string, Messages>;
