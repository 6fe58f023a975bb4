import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const publishStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
