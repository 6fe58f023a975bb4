import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const itemsStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
