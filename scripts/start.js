// `npm start -- ARGS` is the facetwork command, after whatever set-up is missing.
import { ensureBuilt } from './set-up.js';

ensureBuilt();
// npm runs scripts in the project's folder; the user's relative paths start where they typed the command.
if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import('../bin/facetwork.js');
