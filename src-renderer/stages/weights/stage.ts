import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const weightsStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
