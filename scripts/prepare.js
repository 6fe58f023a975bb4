// npm runs this before packing and when installing from git, where only the sources exist.
import { ensureBuilt } from './set-up.js';

ensureBuilt();
