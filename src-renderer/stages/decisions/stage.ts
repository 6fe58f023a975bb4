import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const decisionsStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
