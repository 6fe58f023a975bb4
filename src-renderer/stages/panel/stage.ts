import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const panelStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
