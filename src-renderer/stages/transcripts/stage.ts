import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const transcriptsStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
