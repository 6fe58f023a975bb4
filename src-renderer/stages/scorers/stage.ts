import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const scorersStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
