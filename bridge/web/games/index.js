// The only list of the games that have views of their own. A game that is not listed plays with the common views.

import { registerGames } from '../lib/game.js';
import { fright } from './fright/index.js';
import { phaseSix } from './phase-six/index.js';
import { yearZero } from './year-zero/index.js';

registerGames({ GAME_PHASE_SIX: phaseSix, GAME_YEAR_ZERO: yearZero, GAME_FRIGHT: fright });
