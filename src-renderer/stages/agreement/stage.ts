import type { Stage } from '../../workbench/stage';

// PLACEHOLDER
export const agreementStage: Stage = { status: () => ({ state: 'empty' }), load: async () => () => null };
